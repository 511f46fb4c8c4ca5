import type { Engine } from '../check/engine.ts';
import { Houses } from '../house/houses.ts';
import { Runtime } from '../runtime/runtime.ts';
import { readSettings } from '../settings.ts';
import { announceDevice, downloadProgress } from './progress.ts';

/** The flags that choose a house model. */
export interface ModelChoice {
	model?: string;
	site?: string;
}

export type EngineFor = ( site?: string ) => Engine;

/** A command waits for a download, and must stop its workers to end. */
export async function withHouses< T >(
	work: ( houses: Houses ) => Promise< T >,
	model?: string
): Promise< T > {
	const settings = readSettings();
	const runtime = new Runtime( settings, {
		whileDownloading: 'wait',
		onProgress: downloadProgress(),
		onDevice: announceDevice,
	} );
	try {
		return await work( new Houses( runtime, settings, model ) );
	} finally {
		runtime.close();
	}
}

/** `--model` comes before a line's own site, and that before `--site`. */
export function withEngine(
	work: ( engineFor: EngineFor ) => Promise< void >,
	{ model, site }: ModelChoice = {}
): Promise< void > {
	return withHouses(
		( houses ) =>
			work( ( own ) =>
				model === undefined
					? houses.engineFor( own ?? site )
					: houses.fallback
			),
		model
	);
}
