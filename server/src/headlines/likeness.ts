import { wordsOf } from '../text/terms.ts';

/** The share of the shorter headline's words that the other has too. */
export function likeness( a: string, b: string ): number {
	const [ first, second ] = [
		new Set( wordsOf( a ) ),
		new Set( wordsOf( b ) ),
	];
	const shared = [ ...first ].filter( ( word ) => second.has( word ) );
	return shared.length / Math.max( 1, Math.min( first.size, second.size ) );
}
