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

/** The Chinese generator is whole in its folder: there is no base model to download. */
export async function loadComposer(): Promise<
	( commission: Commission ) => Promise< Composition >
> {
	const folder = join( MODELS_FOLDER, 'generator-zh' );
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
			folder,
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
