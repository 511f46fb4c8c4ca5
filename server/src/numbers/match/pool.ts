import { termsOf } from '../../text/terms.ts';
import type { Article } from '../article.ts';
import type { Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import { contextOf } from './context.ts';

/** A body with more quantities than this is searched by size and by words, so that no claim costs more. */
const WHOLE = 120;
const PER_SEARCH = 24;

const indexes = new WeakMap< Article, Map< string, Quantity[] > >();

/** The first few quantities that stand near each term. */
function indexOf( article: Article ): Map< string, Quantity[] > {
	let index = indexes.get( article );
	if ( ! index ) {
		index = new Map();
		const { folded, words } = article;
		for ( const source of article.quantities ) {
			const { start, end } = source.extent;
			for ( const term of new Set(
				termsOf(
					folded.slice(
						Math.max( 0, start - words.reach ),
						end + words.reach
					)
				)
			) ) {
				const near = index.get( term ) ?? [];
				if ( near.length < PER_SEARCH ) {
					index.set( term, [ ...near, source ] );
				}
			}
		}
		indexes.set( article, index );
	}
	return index;
}

function nearestInWords(
	claim: Quantity,
	passage: Passage,
	article: Article
): Quantity[] {
	const scores = new Map< Quantity, number >();
	for ( const term of contextOf( claim, passage ).terms ) {
		const near = indexOf( article ).get( term ) ?? [];
		for ( const source of near ) {
			scores.set(
				source,
				( scores.get( source ) ?? 0 ) + 1 / near.length
			);
		}
	}
	return [ ...scores ]
		.sort( ( a, b ) => b[ 1 ] - a[ 1 ] )
		.slice( 0, 2 * PER_SEARCH )
		.map( ( [ source ] ) => source );
}

function nearestInSize( value: number, { bySize }: Article ): Quantity[] {
	let [ low, high ] = [ 0, bySize.length ];
	while ( low < high ) {
		const middle = Math.floor( ( low + high ) / 2 );
		if ( ( bySize[ middle ]?.value ?? 0 ) < value ) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}
	return bySize.slice(
		Math.max( 0, low - PER_SEARCH / 2 ),
		low + PER_SEARCH
	);
}

export function poolFor(
	claim: Quantity,
	passage: Passage,
	article: Article
): Quantity[] {
	if ( article.quantities.length <= WHOLE ) {
		return article.quantities;
	}
	return [
		...new Set( [
			...article.quantities.slice( 0, PER_SEARCH ),
			...nearestInSize( claim.value, article ),
			...nearestInWords( claim, passage, article ),
		] ),
	].sort( ( a, b ) => a.span.start - b.span.start );
}
