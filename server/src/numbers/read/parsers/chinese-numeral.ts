import {
	DIGIT,
	DIGITS as HAN_DIGITS,
	PLACE,
	PLACES,
} from '../../words/zh/numerals.ts';
import { lastPlace, tidy } from '../../precision.ts';
import { DIGITS, readDigits } from './digits.ts';

const ARABIC = String.raw`(?:\d{1,3}(?: 000){1,4}(?!\d)|${ DIGITS })`;
// 千米 and 千瓦 are units, and so is 兆 in 兆瓦.
const SCALE = `(?!(?<=[\\d十百万亿] ?)千[米克瓦]|兆[瓦帕赫]|[百千万]分[之点])${ PLACE }`;
const HAN = `(?:(?!(?<=十)两)${ DIGIT }|${ SCALE }|[廿卅])`;
const SCALED = `${ ARABIC } ?[多余]?(?:${ SCALE }){1,3}`;

/** A numeral in digits, characters or both: 1,350万, 二十万零三千, 5万4千, 三十多万, 二点三八. */
export const NUMERAL = `(?:(?<!\\d)(?:${ SCALED }(?:(?: (?=\\d ?[千百]))?\\d{1,4} ?(?:(?![万亿](?<=亿.{1,6}亿|万.{1,6}万))${ SCALE }){1,2}){0,3}(?:(?<=[万千])零?\\d{1,4}(?![\\d.%年月日]|,\\d))?|${ ARABIC })|[数几]?${ HAN }{1,24}(?:点${ DIGIT }{1,8}(?![十刻])(?:${ SCALE }){0,2})?(?:[多余几](?:${ SCALE }){1,2})?)`;

export interface ChineseNumeral {
	value: number;
	step: number;
	/** The place words that end it: 10,000 for 三十万. */
	scale: number;
	/** Set when it is vague: 三十多, 数百, 三四. */
	top?: number;
}

const TOKEN = new RegExp(
	`${ ARABIC }|${ DIGIT }点${ DIGIT }+|点${ DIGIT }+|[^ ]`,
	'g'
);

function inDigits( characters: string ): string {
	return [ ...characters ]
		.map( ( character ) => HAN_DIGITS.get( character ) ?? '.' )
		.join( '' );
}

function exactly( written: string ): ChineseNumeral {
	const sections: { value: number; place: number }[] = [];
	let pending: number | undefined;
	let step = 1;
	let scale = 1;
	let shortened = 0;
	for ( const token of written.match( TOKEN ) ?? [] ) {
		const place = PLACES.get( token );
		if ( place ) {
			let value = pending ?? 0;
			while ( ( sections.at( -1 )?.place ?? Infinity ) <= place ) {
				value += sections.pop()?.value ?? 0;
			}
			sections.push( { value: ( value || 1 ) * place, place } );
			pending = undefined;
			scale *= place;
			shortened = place / 10;
			continue;
		}
		const digits = readDigits(
			/\d/.test( token ) ? token : inDigits( token )
		);
		// 两千三 is 2,300, where 两千零三 is 2,003.
		shortened = token.length === 1 && digits.value > 0 ? shortened : 0;
		pending = digits.value;
		step = digits.step;
		scale = 1;
	}
	const last = pending !== undefined && shortened > 1 ? shortened : 1;
	const value = sections.reduce(
		( sum, section ) => sum + section.value,
		( pending ?? 0 ) * last
	);
	const written10k =
		scale >= 1e4 ? 10 ** ( 4 * Math.floor( Math.log10( scale ) / 4 ) ) : 1;
	return {
		value: tidy( value ),
		step: tidy(
			step * ( /\d/.test( written ) ? scale : written10k ) * last
		),
		scale: written10k,
	};
}

const NEIGHBOURS = new RegExp(
	`(?<![点零]${ DIGIT }{0,8})([一二两三四五六七八])([二两三四五六七八九])`
);
const SPELLED_OUT = new RegExp( `^${ DIGIT }{3,}$` );

export function readNumeral( numeral: string ): ChineseNumeral {
	const written = numeral.replace( '廿', '二十' ).replace( '卅', '三十' );
	if ( SPELLED_OUT.test( written ) ) {
		return { value: Number( inDigits( written ) ), step: 1, scale: 1 };
	}
	if ( /^[数几]/.test( written ) ) {
		const base = exactly( written.slice( 1 ) );
		return { ...base, value: base.value * 2, top: base.value * 10 };
	}
	const [ before = '', after ] = written.split( /[多余几]/ );
	if ( after !== undefined ) {
		const whole = exactly( before + after );
		const lead = exactly( before ).value;
		return {
			...whole,
			top: tidy(
				whole.value +
					( lastPlace( lead ) * whole.value ) / ( lead || 1 )
			),
		};
	}
	// 三四天 is three or four days.
	if ( NEIGHBOURS.test( written ) ) {
		return {
			...exactly( written.replace( NEIGHBOURS, '$1' ) ),
			top: exactly( written.replace( NEIGHBOURS, '$2' ) ).value,
		};
	}
	return exactly( written );
}
