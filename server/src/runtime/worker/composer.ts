import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
	compose,
	type Commission,
	type Composition,
} from '../../headlines/chinese/compose.ts';
import type { Generator } from '../../headlines/chinese/drafting.ts';
import { encoderOf, vocabulary } from '../../headlines/chinese/encoding.ts';
import { loadSegmenter } from '../../headlines/chinese/words.ts';
import { rankers } from '../../headlines/ranker.ts';
import { MODELS_FOLDER, readModelFile } from '../store/recipe.ts';
import { loadPointer } from './pointer.ts';

const DEFAULT_FOLDER = join( MODELS_FOLDER, 'generator-zh' );

/** The Chinese generator is whole in its folder: there is no base model to download. */
export async function loadComposer( folder = DEFAULT_FOLDER ): Promise<
	( commission: Commission ) => Promise< Composition >
> {
	const { pieces, glue } = readModelFile(
		folder,
		'vocabulary.json',
		vocabulary
	);
	const generator: Generator = {
		network: await loadPointer( folder ),
		glue,
		encode: encoderOf( pieces ),
		segment: loadSegmenter(),
		predicates: readModelFile(
			existsSync( join( folder, 'weights.json' ) ) ? folder : DEFAULT_FOLDER,
			'weights.json',
			rankers( 'predicate' )
		).predicate,
		extracts: readModelFile(
			join( MODELS_FOLDER, 'extracts-zh' ),
			'weights.json',
			rankers( 'relevance', 'form' )
		),
	};
	return ( commission ) => compose( commission, generator );
}
