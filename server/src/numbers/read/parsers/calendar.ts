import type { Quantity } from '../../quantity.ts';
import { matched, parser, quantity, type Parser } from '../scan.ts';

type Part = 'year' | 'month' | 'day';

const LONGEST: Record< Part, number > = { year: 2_999, month: 12, day: 31 };

/**
 * A parser for dates. The pattern names its groups `year`, `month` and `day`, and each
 * becomes a quantity, so that one can be wrong and the others right.
 */
export function dateParser(
	source: string,
	valueOf: ( written: string, part: Part ) => number = Number
): Parser {
	return parser( new RegExp( source, 'gd' ), ( match ) => {
		const parts = Object.entries( match.indices?.groups ?? {} )
			.filter( ( [ , place ] ) => place )
			.map( ( [ name, [ start, end ] ] ) => {
				const written = match.input.slice( start, end );
				const kind = name as Part;
				return quantity( start, end, valueOf( written, kind ), {
					kind,
					form: /\d/.test( written ) ? 'digits' : 'words',
				} );
			} );
		const real = parts.every(
			( { kind, value } ) =>
				value >= 1 && value <= LONGEST[ kind as Part ]
		);
		return real ? parts : undefined;
	} );
}

export const isoDates = dateParser(
	String.raw`(?<![\d.])(?<year>[12]\d{3})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?!\d)`
);

/** Read after fractions. Month first, unless that cannot be. */
export const slashDates = [
	'(?<month>\\d\\d?)/(?<day>\\d\\d?)',
	'(?<day>\\d\\d?)/(?<month>\\d\\d?)',
].map( ( parts ) =>
	dateParser(
		`(?<![\\w/.,$£€])${ parts }(?:/(?<year>[12]\\d{3}))?(?![\\w/%]|[.,]\\d)`
	)
);

const HALF_A_DAY = 720;

/** Minutes since midnight. Without "am" or "pm", 8:30 may be either. */
export function timeOfDay(
	match: RegExpExecArray,
	hour: number,
	minute: number,
	half?: 'am' | 'pm'
): Quantity | undefined {
	if ( hour > 24 || minute > 59 ) {
		return undefined;
	}
	const clock = ( half && hour <= 12 ? hour % 12 : hour ) * 60 + minute;
	const early = clock < HALF_A_DAY;
	return matched(
		match,
		half === 'pm' && early ? clock + HALF_A_DAY : clock,
		{
			kind: 'time',
			otherwise: ! half && early ? [ { value: clock + HALF_A_DAY } ] : [],
		}
	);
}

export const clockTimes = parser(
	/(?<![\d:.,$£€])(\d\d?)(?:(?:[:.](\d\d))? ?([ap])(?:m\b|\.m\b\.?)|:(\d\d)(?::\d\d)?(?![\d:]))/g,
	( match ) => {
		const [ , hour, minute, half, bareMinute ] = match;
		return timeOfDay(
			match,
			Number( hour ),
			Number( minute ?? bareMinute ?? 0 ),
			half ? ( `${ half }m` as 'am' | 'pm' ) : undefined
		);
	}
);
