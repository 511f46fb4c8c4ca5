import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
	compose,
	type Commission,
	type Composition,
} from '../../headlines/chinese/compose.ts';
import type { Generator } from '../../headlines/chinese/drafting.ts';
import { encoderOf, vocabulary } from '../../headlines/chinese/encoding.ts';
import { choiceModels } from '../../headlines/chinese/rating/choice.ts';
import { loadSegmenter } from '../../headlines/chinese/words.ts';
import { rankers } from '../../headlines/ranker.ts';
import { MODELS_FOLDER, readModelFile } from '../store/recipe.ts';
import { loadPointer } from './pointer.ts';

const DEFAULT_FOLDER = join( MODELS_FOLDER, 'generator-zh' );

/** The Chinese generator is whole in its folder: there is no base model to download. */
export async function loadGenerator(
	folder = DEFAULT_FOLDER
): Promise< Generator > {
	const { pieces, glue } = readModelFile(
		folder,
		'vocabulary.json',
		vocabulary
	);
	return {
		network: await loadPointer( folder ),
		glue,
		encode: encoderOf( pieces ),
		segment: loadSegmenter(),
		predicates: readModelFile(
			existsSync( join( folder, 'weights.json' ) )
				? folder
				: DEFAULT_FOLDER,
			'weights.json',
			rankers( 'predicate' )
		).predicate,
		extracts: readModelFile(
			join( MODELS_FOLDER, 'extracts-zh' ),
			'weights.json',
			rankers( 'relevance', 'form' )
		),
		choice: readModelFile(
			join( MODELS_FOLDER, 'choice-zh' ),
			'weights.json',
			choiceModels
		),
		isHouse: folder !== DEFAULT_FOLDER,
	};
}

export async function loadComposer(
	folder?: string
): Promise< ( commission: Commission ) => Promise< Composition > > {
	const generator = await loadGenerator( folder );
	return ( commission ) => compose( commission, generator );
}
