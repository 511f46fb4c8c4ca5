import { join } from 'node:path';
import { appealModel, type AppealModel } from '../headlines/appeal/score.ts';
import type { Models } from '../runtime/models.ts';
import { MODELS_FOLDER, readModelFile } from '../runtime/store/recipe.ts';

/** Everything that was learned: the large models, and the small ones that run in place. */
export interface Engine {
	models: Models;
	appeal: AppealModel;
}

export function engineOn( models: Models ): Engine {
	const weightsOf = ( name: string ): [ string, string ] => [
		join( MODELS_FOLDER, name ),
		'weights.json',
	];
	return {
		models,
		appeal: readModelFile( ...weightsOf( 'appeal' ), appealModel ),
	};
}
