import { engineOn, type Engine } from '../check/engine.ts';
import { Runtime } from '../runtime/runtime.ts';
import { readSettings, type Settings } from '../settings.ts';
import { houseEngine } from './engine.ts';
import { readHouse } from './folder.ts';

/** An engine with workers of its own: a house folder over the defaults, or the defaults alone. It never uses an endpoint. */
export function openEngine(
	folder: string | undefined,
	settings: Settings = readSettings()
): { engine: Engine; close: () => void } {
	const house = folder === undefined ? undefined : readHouse( folder );
	const runtime = new Runtime( settings, { whileDownloading: 'wait' } );
	const defaults = engineOn( runtime );
	return {
		engine: house
			? houseEngine( defaults, runtime, house ).engine
			: defaults,
		close: () => runtime.close(),
	};
}
