import { roundTo, tidy } from '../precision.ts';
import type { Quantity } from '../quantity.ts';
import { ROC_EPOCH } from '../read/parsers/chinese-dates.ts';
import type { Passage } from '../read/passage.ts';
import { MONTHS, MULTIPLES, SCALE_STYLES } from '../words/en/numerals.ts';
import { inCaseOf, inChinese, inEnglish, ordinalEnding } from './numerals.ts';

/** Writes a value in one of the claim's forms, or declines. */
type Writer = (
	claim: Quantity,
	value: number,
	passage: Passage
) => string | undefined;

function inDigits( value: number, grouped: boolean, decimals = 0 ): string {
	return tidy( value ).toLocaleString( 'en', {
		useGrouping: grouped,
		minimumFractionDigits: Math.min( decimals, 8 ),
		maximumFractionDigits: 8,
	} );
}

function hanOrDigits( claim: Quantity, value: number ): string | undefined {
	return /\d/.test( claim.text ) ? String( value ) : inChinese( value );
}

const month: Writer = ( { kind, text }, value, { lang } ) => {
	const name = MONTHS[ value - 1 ];
	return kind === 'month' && lang === 'en' && name && ! /\d/.test( text )
		? inCaseOf(
				text,
				MONTHS.includes( text.toLowerCase() )
					? name
					: name.slice( 0, 3 )
		  )
		: undefined;
};

const multiple: Writer = (
	{ kind, form, text, value: claimed },
	value,
	{ lang }
) => {
	if ( kind !== 'multiple' || form !== 'words' ) {
		return undefined;
	}
	const times = roundTo( value, value < 1 ? 0.5 : 1 );
	if ( lang === 'zh' ) {
		return text.startsWith( '翻' )
			? { 2: '翻倍', 4: '翻两番', 8: '翻三番' }[ times ] ??
					`翻${ times }倍`
			: undefined;
	}
	const word =
		MULTIPLES.get( times )?.[
			MULTIPLES.get( claimed )?.indexOf( text.toLowerCase() ) ?? -1
		];
	return word && inCaseOf( text, word );
};

const tenths: Writer = ( claim, value ) => {
	if ( claim.form !== 'tenths' && claim.form !== 'discount' ) {
		return undefined;
	}
	const [ tens, ones ] = [
		Math.floor( Math.round( value ) / 10 ),
		Math.round( value ) % 10,
	];
	const [ lead, rest ] = [
		hanOrDigits( claim, tens ),
		ones ? hanOrDigits( claim, ones ) : '',
	];
	if ( tens < 1 || tens > 9 ) {
		return undefined;
	}
	return claim.form === 'tenths'
		? `${ lead }成${ rest }`
		: `${ lead }${ rest }折`;
};

const ratio: Writer = ( { form, text }, value ) => {
	const link = /[ -](?:in|out of)[ -]/i.exec( text )?.[ 0 ];
	const whole = [ 2, 3, 4, 5, 10, 6, 7, 8, 20, 100 ].find(
		( each ) =>
			Math.abs(
				( Math.round( ( value * each ) / 100 ) * 100 ) / each - value
			) <= Math.min( 2, value / 12 )
	);
	if ( form !== 'ratio' || ! link || ! whole ) {
		return undefined;
	}
	const sides = [ Math.round( ( value * whole ) / 100 ), whole ];
	return inCaseOf(
		text,
		sides
			.map( ( side ) =>
				/\d/.test( text ) ? side : inEnglish( side, false ) ?? side
			)
			.join( link )
	);
};

const percentage: Writer = ( { form, unit, text }, value ) =>
	unit?.dimension === 'percent' &&
	form !== 'digits' &&
	( form !== 'words' || text.includes( '分之' ) )
		? `${ inDigits( value * unit.factor, false ) }%`
		: undefined;

const TRADITIONAL = /[萬億兩個們為與這會來對國]/;

function hanScale( scale: number, { text }: Passage ): string {
	const word = { 1e4: '万', 1e8: '亿', 1e12: '万亿' }[ scale ] ?? '';
	return TRADITIONAL.test( text )
		? word
				.replace( '万亿', '兆' )
				.replace( '万', '萬' )
				.replace( '亿', '億' )
		: word;
}

/** The scale word for a value, in the style of the one that the claim has. */
function scaleFor(
	claim: Quantity,
	size: number,
	written: string,
	passage: Passage
): [ number, string ] {
	const [ base, largest ] = passage.lang === 'zh' ? [ 1e4, 3 ] : [ 1e3, 4 ];
	const suits = size / claim.scale >= 1 && size / claim.scale < base;
	if (
		claim.form !== 'words' &&
		( suits || ( claim.scale === 1 && size < 1e6 ) )
	) {
		return [ claim.scale, written ];
	}
	const power = Math.min(
		largest,
		Math.floor( tidy( Math.log( size || 1 ) / Math.log( base ) ) )
	);
	if ( power < 1 ) {
		return [ 1, '' ];
	}
	if ( passage.lang === 'zh' ) {
		return [ base ** power, hanScale( base ** power, passage ) ];
	}
	const style =
		SCALE_STYLES.find( ( words ) => words.includes( written ) ) ??
		SCALE_STYLES[ 2 ];
	const word = style?.[ power - 1 ] ?? '';
	return word === ' thousand'
		? [ 1, '' ]
		: [ base ** power, word.length > 2 ? inCaseOf( written, word ) : word ];
}

const words: Writer = ( claim, value, passage ) => {
	if ( claim.form !== 'words' ) {
		return undefined;
	}
	if ( passage.lang === 'en' ) {
		const spelled = inEnglish( value, claim.kind === 'ordinal' );
		return spelled && inCaseOf( claim.text, spelled );
	}
	if ( claim.kind !== 'amount' ) {
		const plain = claim.kind === 'year' ? undefined : inChinese( value );
		return (
			plain && ( claim.text.startsWith( '第' ) ? `第${ plain }` : plain )
		);
	}
	const [ scale, word ] = scaleFor( claim, value, '', passage );
	const spelled = inChinese( value / scale );
	return (
		spelled &&
		spelled.replace(
			/^二(?!十)/,
			TRADITIONAL.test( passage.text ) ? '兩' : '两'
		) + word
	);
};

function digits( claim: Quantity, value: number, passage: Passage ): string {
	const { span, numeral, text, kind, form } = claim;
	// A year of two or three digits is in the ROC calendar.
	const size = Math.abs(
		kind === 'year' && passage.lang === 'zh' && text.length < 4
			? value - ROC_EPOCH
			: value
	);
	const before = text
		.slice( 0, numeral.start - span.start )
		.replace( /^[-−]/, '' );

	const [ , after = '', sign = '' ] =
		/^(.*?)( ?[%％‰])?$/s.exec( text.slice( numeral.end - span.start ) ) ??
		[];
	if ( kind === 'ordinal' || kind === 'day' ) {
		const hasEnding =
			passage.lang === 'en' && ( after || form === 'words' );
		return (
			before +
			inDigits( size, size > 9_999 ) +
			( hasEnding ? inCaseOf( after, ordinalEnding( size ) ) : '' )
		);
	}
	// The low end of "$3-5 million" borrows its scale word.
	const borrows = claim.scale > 1 && ! after && form === 'digits';
	const [ scale, word ] = borrows
		? [ claim.scale, '' ]
		: scaleFor( claim, size, after, passage );
	const written = passage.text.slice( numeral.start, numeral.end );
	const grouped =
		kind !== 'year' &&
		( written.includes( ',' ) ||
			( passage.lang === 'en' && ! /\d{4}/.test( written ) ) );
	const minus =
		value < 0 && ( claim.value >= 0 || /^[-−]/.test( text ) )
			? /^−/.exec( text )?.[ 0 ] ?? '-'
			: '';
	const decimals = ( sign ? /\.(\d+)$/ : /\.(\d\d+)$/ ).exec( written )?.[ 1 ]
		?.length;
	return (
		minus +
		before +
		inDigits( size / scale, grouped, scale === 1 ? decimals : 0 ) +
		word +
		sign
	);
}

/** A value as the claim would have written it: "$1.2B" for "$2.1B", "Forty-two" for "Fifty-two". */
export function writeLike(
	claim: Quantity,
	value: number,
	passage: Passage
): string {
	for ( const write of [
		month,
		multiple,
		tenths,
		ratio,
		percentage,
		words,
	] ) {
		const written = write( claim, value, passage );
		if ( written ) {
			return written;
		}
	}
	return digits( claim, value, passage );
}
