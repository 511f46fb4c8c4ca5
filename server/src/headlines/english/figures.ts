import type { Story } from '../../check/story.ts';
import { isStated } from '../../numbers/claim-key.ts';
import { categoryOf, type Quantity } from '../../numbers/quantity.ts';
import { termsOf, wordsOf } from '../../text/terms.ts';

const MOST_FIGURES = 40;

export interface Figure {
	quantity: Quantity;
	/** For the ranker that guesses which figure an editor would put in the headline. */
	features: string[];
}

const band = ( value: number ): number => Math.round( Math.log2( 1 + value ) );

/** The article's first figures, each value once, where it first stands. */
export function figuresOf( { article, passages }: Story ): Figure[] {
	const { all } = passages();
	const stampEnd = /^\s*\([^)]{0,60}\)/.exec( article.body )?.[ 0 ].length;
	const stated = article.quantities
		.filter(
			( one ) =>
				isStated( one ) &&
				one.kind !== 'month' &&
				one.span.start >= ( stampEnd ?? 0 )
		)
		.slice( 0, MOST_FIGURES );
	const lead = all[ 0 ]?.terms ?? new Set();
	return stated
		.filter(
			( one, i ) =>
				stated.findIndex( ( { value } ) => value === one.value ) === i
		)
		.map( ( quantity, order ) => {
			const { kind, form, unit, span, value, sentence } = quantity;
			const sort = `${ kind } ${ form } ${ unit?.dimension }`;
			const before = wordsOf(
				article.body.slice( Math.max( 0, span.start - 40 ), span.start )
			).reverse();
			const after = wordsOf(
				article.body.slice( span.end, span.end + 40 )
			);
			const near = [ ...before.slice( 0, 5 ), ...after.slice( 0, 5 ) ];
			const place = all.findIndex( ( { end } ) => end > span.start );
			const mentions = stated.filter( ( one ) => one.value === value );
			const kinship = termsOf(
				article.body.slice( sentence.start, sentence.end )
			).filter( ( term ) => lead.has( term ) ).length;
			const shape = article.body
				.slice( Math.max( 0, span.start - 2 ), span.end + 1 )
				.replace( /\d+/g, '0' )
				.replace( /\p{L}+/gu, 'a' );
			return {
				quantity,
				features: [
					sort,
					`${ sort } in ${ band( place ) }`,
					`${ sort } of ${ Math.round(
						band( Math.abs( value ) ) / 2
					) }`,
					`order ${ Math.min( order, 6 ) }`,
					`order ${ band( order ) } in ${ band( place ) }`,
					`offset ${ band( span.start / 20 ) }`,
					`mentions ${ Math.min( mentions.length, 4 ) }`,
					`mentions ${ band( mentions.length ) } ${ kind } ${ form }`,
					`kinship ${ place ? band( kinship ) : 'lead' }`,
					`${ categoryOf( quantity, false ) } ${ quantity.outcome }`,
					`${ quantity.standing } ${ quantity.bound } ${ quantity.role }`,
					`shape ${ shape }`,
					`text ${ value < 13 ? quantity.text.toLowerCase() : '' }`,
					`before ${ before[ 0 ] }`,
					`before ${ before[ 1 ] } ${ before[ 0 ] }`,
					`after ${ after[ 0 ] }`,
					`after ${ after[ 0 ] } ${ after[ 1 ] }`,
					`second after ${ after[ 1 ] }`,
					...Array.from(
						{ length: 10 },
						( _, i ) => `near ${ near[ i ] ?? '' }`
					),
				],
			};
		} );
}
