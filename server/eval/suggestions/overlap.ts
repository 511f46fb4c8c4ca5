import type { Language } from '../../src/contract/shared.ts';
import { readQuantities } from '../../src/numbers/index.ts';

export { f1Of, rouge1 } from '../../src/training/report/rouge.ts';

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
