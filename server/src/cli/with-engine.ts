import { engineOn, type Engine } from '../check/engine.ts';
import { Runtime } from '../runtime/runtime.ts';
import { readSettings } from '../settings.ts';
import { announceDevice, downloadProgress } from './progress.ts';

/** A command waits for a download, and must stop its workers to end. */
export async function withEngine(
	work: ( engine: Engine ) => Promise< void >
): Promise< void > {
	const settings = readSettings();
	const runtime = new Runtime( settings, {
		whileDownloading: 'wait',
		onProgress: downloadProgress(),
		onDevice: announceDevice,
	} );
	try {
		await work( engineOn( runtime, settings.endpoint ) );
	} finally {
		runtime.close();
	}
}
