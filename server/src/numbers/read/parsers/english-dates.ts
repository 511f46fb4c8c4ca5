import { MONTHS } from '../../words/en/numerals.ts';
import { matchAt, matched, parser, spanOfMatch, type Parser } from '../scan.ts';
import { dateParser } from './calendar.ts';

const MONTH = `(?<month>${ MONTHS.join(
	'|'
) }|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b`;
const DAY = String.raw`(?<day>\d\d?(?:st|nd|rd|th)?)(?![a-z\d%]|[.,:]\d| (?:percent|per cent|million|billion|years|people))`;
const YEAR = String.raw`(?<year>[12]\d{3})(?![\d%]|,\d)`;

function valueOf( written: string ): number {
	return /\d/.test( written )
		? parseInt( written, 10 )
		: MONTHS.findIndex( ( month ) => month.startsWith( written ) ) + 1;
}

const AFTER_A_PREPOSITION =
	/(?<=\b(?:in|since|until|by|from|for|of|last|next|this|early|late|mid|through|to|and)[ -])/y;

const monthsAlone = parser(
	new RegExp( `\\b(?:${ MONTHS.join( '|' ) })\\b`, 'g' ),
	( match, { text, folded } ) => {
		const alsoAVerb = /^ma[yr]/.test( match[ 0 ] );
		if (
			alsoAVerb &&
			! (
				text[ match.index ] === 'M' &&
				matchAt( AFTER_A_PREPOSITION, folded, match.index )
			)
		) {
			return undefined;
		}
		return matched( match, valueOf( match[ 0 ] ), {
			kind: 'month',
			form: 'words',
			standing: 'soft',
		} );
	}
);

/** "200 march on parliament" and "12 may die" hold no date. */
const dayFirst: Parser = ( free, scan ) =>
	dayBeforeMonth(
		free.replace(
			/\b(?:may|march)\b(?! [12]\d{3})/g,
			( word, at: number ) =>
				scan.text[ at ] === 'M' &&
				! /^ (?:[A-Z]|be\b)/.test(
					scan.text.slice( at + word.length, at + word.length + 4 )
				)
					? word
					: ' '.repeat( word.length )
		),
		scan
	);

const dayBeforeMonth = dateParser(
	`(?<![\\w.,$£€])${ DAY } (?:of )?${ MONTH }(?:,? ${ YEAR })?`,
	valueOf
);

/** "1970s" and "'70s" are decades; a bare "70s" may also be an age or a temperature. */
const decades = parser( /(?<![\w$£€.,])('|1\d|20)?(\d0)'?s\b/g, ( match ) => {
	const [ , lead = '', tens ] = match;
	const within = ( value: number ) => ( { value, top: value + 9 } );
	const decade = Number( tens );
	const first = ( Number( lead ) || 19 ) * 100 + decade;
	return matched( match, first, {
		kind: 'year',
		form: 'vague',
		top: first + ( decade === 0 && first < 2_000 ? 99 : 9 ),
		otherwise: Number( lead )
			? []
			: [
					{ kind: 'amount', ...within( decade ) },
					within( first + 100 ),
			  ],
	} );
} );

const shortYears = parser(
	/(?<![\w'])'(\d\d)(?![\w'%-]|[.,]\d)/g,
	( match ) => {
		const year = Number( match[ 1 ] );
		return matched( match, 2_000 + year, {
			kind: 'year',
			otherwise: [
				{ value: 1_900 + year },
				{ kind: 'amount', value: year },
			],
		} );
	}
);

/** The second year of "2019-20". */
const seasonEnds = parser(
	/(?<=\b(19|20)(\d\d)[-/])\d\d(?![\d%/-]|[.,]\d)/g,
	( match ) =>
		Number( match[ 0 ] ) > Number( match[ 2 ] )
			? matched( match, Number( match[ 1 ] + match[ 0 ] ), {
					kind: 'year',
			  } )
			: undefined
);

const TO_A_DAY = new RegExp(
	`(?:-| (?:to|and) )\\d\\d?(?:st|nd|rd|th)? ${ MONTH }`,
	'y'
);
const FROM_A_DAY = new RegExp(
	`(?<=\\b${ MONTH }\\.? \\d\\d?(?:st|nd|rd|th)?(?:-| to ))`,
	'y'
);

/** The other end of "3 to 9 August" and "August 3-9", whose date has been taken. */
const dayRanges = parser(
	/(?<![\w.,$£€])\d\d?(?:st|nd|rd|th)?(?![\w%]|[.,:]\d)/g,
	( match, { folded } ) => {
		const { start, end } = spanOfMatch( match );
		const isADay =
			matchAt( TO_A_DAY, folded, end ) ??
			matchAt( FROM_A_DAY, folded, start );
		return isADay && valueOf( match[ 0 ] ) <= 31
			? matched( match, valueOf( match[ 0 ] ), { kind: 'day' } )
			: undefined;
	}
);

export const englishDates: Parser[] = [
	dateParser( `\\b${ MONTH }\\.? ${ DAY }(?:,? ${ YEAR })?`, valueOf ),
	dayFirst,
	dateParser( `\\b${ MONTH }\\.?,? ${ YEAR }`, valueOf ),
	dayRanges,
	monthsAlone,
	decades,
	shortYears,
	seasonEnds,
];
