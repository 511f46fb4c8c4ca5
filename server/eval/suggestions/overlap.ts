import type { Language } from '../../src/contract/shared.ts';
import { readQuantities } from '../../src/numbers/index.ts';
import { wordsOf } from '../../src/text/terms.ts';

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

export function valuesIn( text: string, lang: Language ): number[] {
	return readQuantities( text, lang )
		.filter( ( { standing } ) => standing === 'firm' )
		.map( ( { value } ) => value );
}

/** The numerals as written, without their commas: "$1,500.5M" gives 1500.5. */
export function numeralsIn( text: string ): string[] {
	return (
		text.replace( /(?<=\d),(?=\d{3})/g, '' ).match( /\d+(?:\.\d+)?/g ) ?? []
	);
}
