import {
	pieceOf,
	type Vocabulary,
} from '../../../src/headlines/chinese/encoding.ts';
import type { Source } from '../../../src/headlines/chinese/source.ts';
import type { Segmenter } from '../../../src/headlines/chinese/words.ts';
import { normalised } from '../../../src/training/examples/align-zh.ts';
import type { Told } from './stories.ts';

const PIECES = 8_000;
const GLUE = 240;
const MARKS = [ '，', ':', '?', '!', '、', '…' ];
const DIGITS = [ ...'0123456789.%万亿' ];

/** Counts each text once for an article. */
function commonest( articles: string[][], size: number ): string[] {
	const counts = new Map< string, number >();
	for ( const texts of articles ) {
		for ( const text of new Set( texts ) ) {
			counts.set( text, ( counts.get( text ) ?? 0 ) + 1 );
		}
	}
	return [ ...counts ]
		.sort( ( a, b ) => b[ 1 ] - a[ 1 ] )
		.slice( 0, size )
		.map( ( [ text ] ) => text );
}

export function vocabularyOf(
	stories: { told: Told; source: Source }[],
	segment: Segmenter
): Vocabulary {
	const added = ( headline: string, { tokens }: Source ): string[] =>
		segment( normalised( headline ) )
			.filter(
				( { key, tag } ) =>
					tag !== 'w' &&
					! tokens.some( ( t ) => t.key.includes( key ) )
			)
			.map( ( { key } ) => key );
	const published = stories.map( ( { told, source } ) =>
		added( told.published ?? '', source )
	);
	const rewritten = stories.flatMap( ( { told, source } ) =>
		told.rewrites.map( ( { text } ) => added( text, source ) )
	);
	const pieces = stories.map( ( { source } ) =>
		source.tokens
			.map( pieceOf )
			.flatMap( ( piece ) => [ piece, piece[ 0 ]!, piece.at( -1 )! ] )
	);
	return {
		format: 1,
		pieces: [ '', ...commonest( pieces, PIECES - 1 ) ],
		glue: [
			'',
			'□',
			...new Set( [
				...MARKS,
				...( stories[ 0 ]?.source.form === 'digit' ? DIGITS : [] ),
				...commonest( rewritten, GLUE / 2 ),
				...commonest( published, GLUE / 2 ),
			] ),
		],
	};
}
