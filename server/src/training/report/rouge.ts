import { wordsOf } from '../../text/terms.ts';

function sharedBy< T >( written: T[], wanted: T[] ): number {
	const left = [ ...wanted ];
	return written.filter( ( item ) => {
		const at = left.indexOf( item );
		return at >= 0 && left.splice( at, 1 );
	} ).length;
}

/** F1, out of 100, over all the pairs together. */
export function f1Of< T >( pairs: [ written: T[], wanted: T[] ][] ): number {
	const shared = pairs.reduce(
		( sum, pair ) => sum + sharedBy( ...pair ),
		0
	);
	return ( 200 * shared ) / Math.max( 1, pairs.flat( 2 ).length );
}

/** Over words without case or stemming; in Chinese, over characters. */
export function rouge1( written: string, published: string ): number {
	return f1Of( [ [ wordsOf( written ), wordsOf( published ) ] ] );
}
