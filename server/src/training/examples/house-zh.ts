import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { encoderOf, vocabulary } from '../../headlines/chinese/encoding.ts';
import { proseOf } from '../../headlines/chinese/prose.ts';
import { sourceOf } from '../../headlines/chinese/source.ts';
import { loadSegmenter } from '../../headlines/chinese/words.ts';
import { MODELS_FOLDER, readModelFile } from '../../runtime/store/recipe.ts';
import { sentencesOf } from '../../text/sentences.ts';
import type { HousePost } from '../data/gather.ts';
import { processesOf, targetsOf } from './targets-zh.ts';

export const CHINESE_FOLDER = join( MODELS_FOLDER, 'generator-zh' );
const SOURCE_WORDS = 150;

/** Makes a line for course_zh.py, or none if the headline cannot be put together from the article's words. */
export function chineseExamples(): ( post: HousePost ) => object | undefined {
	const segment = loadSegmenter();
	const { pieces, glue } = readModelFile(
		CHINESE_FOLDER,
		'vocabulary.json',
		vocabulary
	);
	const encode = encoderOf( pieces );
	return ( { headline, body } ) => {
		const prose = proseOf( sentencesOf( body.slice( 0, 2_000 ) ) );
		const source = sourceOf( prose, segment, SOURCE_WORDS );
		const id = createHash( 'sha256' ).update( body ).digest( 'hex' );
		const targets =
			source.tokens.length < 2
				? []
				: targetsOf(
						{ id, body, published: headline, rewrites: [] },
						source,
						glue,
						segment
				  );
		return (
			targets[ 0 ] && {
				isRewritten: false,
				words: source.tokens.map( ( { text } ) => text ),
				tokens: encode( source, prose ),
				processes: processesOf( targets[ 0 ].text, source ),
				targets,
			}
		);
	};
}
