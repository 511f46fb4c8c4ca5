/** Digits in groups of three (or Indian groups of two), with any decimals. */
export const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,2}(?:,\d\d){1,4},\d{3}|\d{1,16})(?!\d)(?:\.\d{1,16})?`;

/** As much of Europe writes them: "742 000", "1.250.000", "1.250,5" and "3,8". */
export const CONTINENTAL_DIGITS = String.raw`[1-9]\d{0,2}(?: \d{3}){1,4}(?![\d-]|,\d{3})(?:[.,]\d{1,2}(?!\d))?|\d{1,3}(?:\.\d{3}){2,4}(?!\d)(?:,\d{1,2}(?!\d))?|\d{1,3}\.\d{3},\d{1,2}(?!\d)|(?<!\d,)\d{1,3},\d{1,2}(?!\d|,\d)`;

export interface Numeral {
	value: number;
	step: number;
}

export function readDigits( written: string ): Numeral {
	const pointsGroup = /\.\d{3}[.,]/.test( written );
	const plain = ( pointsGroup ? written.replaceAll( '.', '' ) : written )
		.replace( /,(?=\d{1,2}$)/, '.' )
		.replace( /[, ]/g, '' );
	const decimals = plain.split( '.' )[ 1 ]?.length ?? 0;
	return { value: Number( plain ), step: 1 / 10 ** decimals };
}
