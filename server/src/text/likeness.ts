import { wordsOf } from './terms.ts';

function compare(
	a: string,
	b: string
): { shared: number; sizes: [ number, number ] } {
	const [ first, second ] = [
		new Set( wordsOf( a ) ),
		new Set( wordsOf( b ) ),
	];
	const shared = [ ...first ].filter( ( word ) => second.has( word ) ).length;
	return { shared, sizes: [ first.size, second.size ] };
}

/** The share of the shorter headline's words that the other has too. */
export function containment( a: string, b: string ): number {
	const { shared, sizes } = compare( a, b );
	return shared / Math.max( 1, Math.min( ...sizes ) );
}

/** From 0 to 1: the words that two headlines share, over the mean of their lengths. */
export function likeness( a: string, b: string ): number {
	const { shared, sizes } = compare( a, b );
	return ( 2 * shared ) / Math.max( 1, sizes[ 0 ] + sizes[ 1 ] );
}
