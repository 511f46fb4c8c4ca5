/** Turns a source and an order into the whole numbers that the network takes. */
import { z } from 'zod';
import { forwardReference } from '../../contract/shared.ts';
import { fold } from '../../numbers/read/fold.ts';
import type { Sentence } from '../../text/sentences.ts';
import type { Source, Token } from './source.ts';

export const vocabulary = z.object( {
	format: z.literal( 1 ),
	/** The words and characters that have a row in the table. The first stands for all others. */
	pieces: z.array( z.string() ),
	/** What can be written without being copied. It starts with `END` and `UNKNOWN`. */
	glue: z.array( z.string() ),
} );
export type Vocabulary = z.infer< typeof vocabulary >;

export const [ END, UNKNOWN ] = [ 0, 1 ];

export const MANNERS = [
	'plain',
	'number',
	...forwardReference.options,
] as const;
export type Manner = ( typeof MANNERS )[ number ];

/** Whose headline an example is. One that was `reworded` holds words that the source lacks. */
export const VOICES = [ 'rewrite', 'published', 'reworded' ] as const;
export type Voice = ( typeof VOICES )[ number ];

const TAGS =
	`x w figure latin title term n nr nrt nrfg ns nt nz ng v vn vd vg a ad an ag b c d df f g h i j k
	l m mq p q r s t tg u uj ul uz ug uv ud y z zg`.split( /\s+/ );
const CATEGORIES = 'year month date percentage price population other'.split(
	' '
);

/** Finer where the numbers are small. */
function bucketOf( count: number ): number {
	return Math.min( 15, Math.round( 2 * Math.log2( 1 + count ) ) );
}

/** Zero is left for no length at all. */
export function lengthClassOf( characters: number ): number {
	return (
		1 + Math.min( 6, Math.max( 0, Math.ceil( ( characters - 12 ) / 4 ) ) )
	);
}

/** Every figure of one shape shares a row, and a quoted term shares its word's. */
export function pieceOf( { key, tag }: Token ): string {
	if ( tag === 'figure' && key.length > 1 ) {
		return key.replace( /\d/g, '0' );
	}
	return tag === 'term' ? key.slice( 1, -1 ) : key;
}

/** A row for each token, in the order that server/train/pointer.py names. */
export function encoderOf(
	known: string[]
): ( source: Source, prose: Sentence[] ) => number[][] {
	const rows = new Map( known.map( ( piece, row ) => [ piece, row ] ) );
	return ( { tokens, sentences }, prose ) => {
		const keys = tokens.map( ( { key } ) => key );
		const clauses = tokens.map( ( { clause } ) => clause );
		const whole = fold(
			prose
				.slice( 0, 30 )
				.map( ( { text } ) => text )
				.join( '' )
		);
		return tokens.map( ( token, place ) => {
			const { key, tag, clause, sentence } = token;
			const piece = pieceOf( token );
			const opening = tokens.find( ( t ) => t.sentence === sentence )!;
			const first = keys.indexOf( key );
			return [
				...[ piece, piece[ 0 ]!, piece.at( -1 )! ].map(
					( part ) => rows.get( part ) ?? 0
				),
				first,
				clause,
				sentence,
				Math.min( 40, key.length ),
				1 + CATEGORIES.indexOf( token.category ?? '' ),
				Math.max( 0, TAGS.indexOf( tag ) ),
				bucketOf( place ),
				bucketOf( sentence ) +
					( sentence === sentences.length - 1 ? 16 : 0 ),
				bucketOf( clause - opening.clause ),
				bucketOf( place - clauses.indexOf( clause ) ),
				bucketOf( clauses.lastIndexOf( clause ) - place ),
				bucketOf( whole.split( key ).length - 1 ) +
					( first < place ? 16 : 0 ),
				bucketOf( whole.length / 20 ) + ( token.quoted ? 16 : 0 ),
			];
		} );
	};
}
