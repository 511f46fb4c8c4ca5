import { join } from 'node:path';
import type { Engine } from '../check/engine.ts';
import type { HousePart } from '../contract/house.ts';
import { language } from '../contract/shared.ts';
import { rankers } from '../headlines/ranker.ts';
import type { HouseModels, HouseWeights, Runtime } from '../runtime/runtime.ts';
import { readModelFile } from '../runtime/store/recipe.ts';
import type { House } from './folder.ts';

export interface OpenHouse
	extends Pick< HouseModels, 'warm' | 'retire' | 'close' > {
	engine: Engine;
}

export function weightsIn( folder: string, parts: HousePart[] ): HouseWeights {
	return Object.fromEntries(
		parts
			.filter( ( part ) => part !== 'appeal' )
			.map( ( part ) => [
				part,
				part === 'generator-zh'
					? join( folder, part )
					: join( folder, part, 'adapter.safetensors' ),
			] )
	);
}

export function appealIn( folder: string ): Engine[ 'appeal' ] {
	return readModelFile(
		join( folder, 'appeal' ),
		'weights.json',
		rankers( 'en', 'zh' )
	);
}

/** The house's parts over the default ones. Its large models are loaded on first use. */
export function houseEngine(
	defaults: Engine,
	runtime: Pick< Runtime, 'house' >,
	{ folder, name, parts: trained, card }: House,
	{ without = [] }: { without?: HousePart[] } = {}
): OpenHouse {
	const parts = trained.filter( ( part ) => ! without.includes( part ) );
	const { warm, retire, close, ...models } = runtime.house(
		weightsIn( folder, parts )
	);
	const engine: Engine = {
		...defaults,
		name,
		houseLanguages: language.options.filter( ( lang ) =>
			parts.includes( `generator-${ lang }` )
		),
		case: parts.includes( 'generator-en' ) ? card?.data.case : undefined,
		models,
		appeal: parts.includes( 'appeal' )
			? appealIn( folder )
			: defaults.appeal,
	};
	return { engine, warm, retire, close };
}
