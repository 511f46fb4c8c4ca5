import { join } from 'node:path';
import type { z } from 'zod';
import type { Language } from '../contract/shared.ts';
import { rankers, type Ranker } from '../headlines/ranker.ts';
import { valueProcessModel, type ValueProcessModel } from '../numbers/index.ts';
import type { Models } from '../runtime/models.ts';
import { MODELS_FOLDER, readModelFile } from '../runtime/store/recipe.ts';

/** Everything that was learned: the large models, and the small ones that run in place. */
export interface Engine {
	models: Models;
	valueProcess: ValueProcessModel;
	appeal: Record< Language, Ranker >;
	extracts: Record< 'relevance' | 'form', Ranker >;
}

function weightsOf< T >( name: string, schema: z.ZodType< T > ): T {
	return readModelFile( join( MODELS_FOLDER, name ), 'weights.json', schema );
}

export function engineOn( models: Models ): Engine {
	return {
		models,
		valueProcess: weightsOf( 'value-process', valueProcessModel ),
		appeal: weightsOf( 'appeal', rankers( 'en', 'zh' ) ),
		extracts: weightsOf( 'generator-zh', rankers( 'relevance', 'form' ) ),
	};
}
