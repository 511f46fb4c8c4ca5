import { DIGIT } from '../../words/zh/numerals.ts';
import { matched, parser, type Parser } from '../scan.ts';
import { dateParser, timeOfDay } from './calendar.ts';
import { readNumeral } from './chinese-numeral.ts';

/** Year 1 of the Republic of China was 1912. */
export const ROC_EPOCH = 1_911;

const SMALL =
	'(?:\\d\\d?|[一二三]?十[一二三四五六七八九]?|[一二两三四五六七八九])';
const NOT_IN_A_NUMERAL = '(?<![\\d.一二三四五六七八九十百千万])';

function valueOf( written: string ): number {
	return readNumeral( written.trim() ).value;
}

const rocYears = parser(
	new RegExp(
		`(?<=民国 ?)(?:\\d{1,3}|(?:${ DIGIT }|[十百]){1,5})(?= ?年)`,
		'g'
	),
	( match ) =>
		matched( match, valueOf( match[ 0 ] ) + ROC_EPOCH, { kind: 'year' } )
);

const decades = parser(
	new RegExp(
		`${ NOT_IN_A_NUMERAL }(?:(?:1\\d|20)?\\d0|[二三四五六七八九]十)(?=年代)`,
		'g'
	),
	( match ) => {
		const written = valueOf( match[ 0 ] );
		const value = written < 100 ? 1_900 + written : written;
		return matched( match, value, {
			kind: 'year',
			form: 'vague',
			top: value + 9,
		} );
	}
);

const times = parser(
	new RegExp(
		`(?<=(凌晨|清晨|早上|上午|早)|(中午|下午|傍晚|晚上|晚间|晚)|日) ?(${ SMALL }) ?[点时](?:(半)|(${ SMALL }|[四五]十.?)分)?|${ NOT_IN_A_NUMERAL }(\\d\\d?)[点时](\\d\\d?)分`,
		'g'
	),
	( match ) => {
		const [
			,
			morning,
			evening,
			hour,
			half,
			minute,
			bareHour = '',
			bareMinute = '0',
		] = match;
		return timeOfDay(
			match,
			valueOf( hour ?? bareHour ),
			half ? 30 : valueOf( minute ?? bareMinute ),
			morning ? 'am' : ( evening && 'pm' ) || undefined
		);
	}
);

export const chineseDates: Parser[] = [
	rocYears,
	decades,
	times,
	dateParser(
		`${ NOT_IN_A_NUMERAL }(?<year>(?:1[5-9]|20)\\d\\d|[一二]${ DIGIT }{3})(?= ?(?:年|财年|学年|赛季))`,
		valueOf
	),
	dateParser(
		`${ NOT_IN_A_NUMERAL }(?<month>${ SMALL }) ?月(?: ?(?<day>${ SMALL })(?= ?[日号]|[-至到~]\\d\\d?日))?`,
		valueOf
	),
	// The first month of "1至9月".
	dateParser(
		`${ NOT_IN_A_NUMERAL }(?<month>${ SMALL })(?=[-~—至到]\\0{1,2}月)`,
		valueOf
	),
	// Taiwanese papers write 今（18）日.
	dateParser( '(?<=\\()(?<day>\\d\\d?)(?=\\)日)' ),
];
