import { SMALL, TENS, ordinalOf } from '../words/en/numerals.ts';

/** Whole numbers under 100, which is as far as a headline spells them out. */
export function inEnglish(
	value: number,
	isOrdinal: boolean
): string | undefined {
	if ( ! Number.isInteger( value ) || value < 0 || value > 99 ) {
		return undefined;
	}
	const words =
		value < 20
			? [ SMALL[ value ] ]
			: [
					TENS[ Math.floor( value / 10 ) - 2 ],
					...( value % 10 ? [ SMALL[ value % 10 ] ] : [] ),
			  ];
	return words
		.join( '-' )
		.replace( /[a-z]+$/, ( last ) =>
			isOrdinal ? ordinalOf( last ) : last
		);
}

const HAN_DIGITS = '零一二三四五六七八九';

/** Whole numbers under 10,000. */
export function inChinese( value: number ): string | undefined {
	if ( ! Number.isInteger( value ) || value < 0 || value > 9_999 ) {
		return undefined;
	}
	return [ ...String( value ) ]
		.map(
			( digit, place, all ) =>
				HAN_DIGITS.charAt( Number( digit ) ) +
				( digit === '0'
					? ''
					: [ '', '十', '百', '千' ][ all.length - 1 - place ] )
		)
		.join( '' )
		.replace( /零+/g, '零' )
		.replace( /(?<=.)零$/, '' )
		.replace( /^一十/, '十' );
}

const ENDINGS: Partial< Record< Intl.LDMLPluralRule, string > > = {
	one: 'st',
	two: 'nd',
	few: 'rd',
};
const ranks = new Intl.PluralRules( 'en', { type: 'ordinal' } );

export function ordinalEnding( value: number ): string {
	return ENDINGS[ ranks.select( value ) ] ?? 'th';
}

export function inCaseOf( model: string, word: string ): string {
	if ( /^[^a-z]*[A-Z]{2}[^a-z]*$/.test( model ) ) {
		return word.toUpperCase();
	}
	return /^\s?[A-Z]/.test( model )
		? word.replace( /[a-z]/, ( letter ) => letter.toUpperCase() )
		: word;
}
