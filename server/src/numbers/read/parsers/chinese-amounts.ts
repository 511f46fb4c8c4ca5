import type { Quantity } from '../../quantity.ts';
import { PERCENT, unit } from '../../words/units.ts';
import { classifiers, sureClassifiers } from '../../words/zh/units.ts';
import { lastPlace, tidy } from '../../precision.ts';
import { matchAt, matched, parser, type Parser, type Scan } from '../scan.ts';
import { NUMERAL, readNumeral } from './chinese-numeral.ts';
import { multiple, share } from './shares.ts';

const ONES = '[\\d一二两三四五六七八九]';
const NOT_IN_A_NUMERAL = '(?<![\\d.一二三四五六七八九十百千万第])';

const formOf = ( written: string ): 'digits' | 'words' =>
	/\d/.test( written ) ? 'digits' : 'words';
const valueOf = ( written = '' ): number => readNumeral( written ).value;

/** 百分之五, 千分之三, 三分之一. */
const fractions = parser(
	new RegExp(
		`(\\d{1,4}|[一二两三四五六七八九十百千万]{1,4}) ?分之 ?(${ NUMERAL })`,
		'g'
	),
	( match ) => {
		const [ written, below, above = '' ] = match;
		const whole = valueOf( below );
		const { value, step, top } = readNumeral( above );
		if ( whole < 100 ) {
			return whole
				? matched( match, 0, share( value / whole, 'fraction' ) )
				: undefined;
		}
		const figure = matched( match, value, {
			step,
			top,
			form: formOf( above ),
			unit: unit( 'percent', 100 / whole ),
		} );
		figure.numeral.start += written.length - above.length;
		return figure;
	}
);

/** 三成, 三成五, 3成半, 七八成. */
const tenths = parser(
	new RegExp(
		`${ NOT_IN_A_NUMERAL }(\\d\\.\\d|${ ONES }点${ ONES }|[一二两三四五六七八九]{1,2}|\\d|十)成(?![员为功立本果长绩交都品分就熟年人])(?:(半)|(${ ONES })(?![\\d.十百千万亿%个年月]))?(多)?`,
		'g'
	),
	( match ) => {
		const [ , lead = '', half, digit, more ] = match;
		const { value, step, top } = readNumeral( lead );
		const percent = tidy( value * 10 + ( half ? 5 : valueOf( digit ) ) );
		return matched( match, percent, {
			form: 'tenths',
			unit: PERCENT,
			step: half || digit ? 1 : step * 10,
			top: more ? percent + 10 : top && top * 10,
		} );
	}
);

/** 八折 is 80% of the price, or 20% off. */
const discounts = parser(
	new RegExp(
		`${ NOT_IN_A_NUMERAL }(${ ONES })[.点]?(${ ONES })? ?折(?![叠磨射腾])|对折|半价`,
		'g'
	),
	( match ) => {
		const value = match[ 1 ]
			? valueOf( match[ 1 ] ) * 10 + valueOf( match[ 2 ] )
			: 50;
		return matched( match, value, {
			form: 'discount',
			unit: PERCENT,
			role: 'level',
			direction: 'down',
			otherwise: [ { value: 100 - value, role: 'change' } ],
		} );
	}
);

const doublings = parser(
	/翻了?([一两二三四\d])?([倍番])|[加双]倍|倍增|减半(?![年个天])|腰斩/g,
	( match ) => {
		const [ written, count = '一', word ] = match;
		const turns = valueOf( count );
		const times = /[半斩]/.test( written ) ? 0.5 : 2 ** turns;
		// 翻三倍 is left to the parser of plain multiples.
		return word === '倍' && turns > 1
			? undefined
			: matched( match, times, {
					...multiple( times ),
					form: 'words',
					standing: word ? 'firm' : 'soft',
			  } );
	}
);

const halves = parser(
	/一半|半数|(?<=[过近逾])半(?![年个天月小场])|(?<![\d一二两三四五六七八九十上下前后大年个点])半(?=年|个?小时|个月|天|个世纪)/g,
	( match, { folded, words } ) =>
		match[ 0 ] === '半' && words.unitsAfter.after( folded, match.index + 1 )
			? matched( match, 0.5, {
					form: 'words',
					step: 0.1,
					standing: 'soft',
			  } )
			: matched( match, 0, {
					...share( 0.5, 'fraction' ),
					standing: 'soft',
			  } )
);

/** A numeral in characters is often part of a word, so it must be long, or count something. */
function standingOf(
	figure: Quantity,
	written: string,
	{ folded, words }: Scan
): Quantity[ 'standing' ] | undefined {
	const { end } = figure.span;
	const isSure =
		words.unitsAfter.after( folded, end ) ??
		sureClassifiers.after( folded, end );
	const counts =
		isSure ??
		classifiers.after( folded, end ) ??
		words.outcomes.after( folded, end );
	if (
		written.length === 1 &&
		/[壹贰叁肆伍陆柒捌玖拾佰仟兆〇○亿]/.test( written )
	) {
		return undefined;
	}
	if ( figure.kind === 'ordinal' ) {
		return figure.value > 3 ? 'firm' : 'soft';
	}
	if ( written.length > 1 && /[十百千万亿拾佰仟廿]/.test( written ) ) {
		return figure.form === 'vague' || /^[百千万]/.test( written )
			? 'soft'
			: 'firm';
	}
	if ( ! counts ) {
		return matchAt(
			/(?<=前)[二三四五六七八九十]|(?<=[上近逾超破])[百千万]/y,
			folded,
			figure.span.start
		)
			? 'soft'
			: undefined;
	}
	if ( written === '一' ) {
		return isSure ? 'soft' : 'implied';
	}
	return isSure && ! figure.top && ! /[零百千万]/.test( written )
		? 'firm'
		: 'soft';
}

const numerals = parser(
	new RegExp(
		`(第 ?)?(${ NUMERAL })(?:([多余]|(?<=十)几)(?![\\d家]?[次元]化)|(?<=[\\d十])(?:来)(?=[个人名年天岁]))?`,
		'g'
	),
	( match, scan ) => {
		const [ , rank = '', written = '', more ] = match;
		const { value, ...numeral } = readNumeral( written );
		const figure = matched( match, value, {
			...numeral,
			form: formOf( written ),
			kind: rank ? 'ordinal' : 'amount',
		} );
		figure.numeral.start += rank.length;
		figure.numeral.end =
			figure.numeral.start +
			written.replace( /(?<=.) ?[多余]?[万亿兆]{1,2}$/, '' ).length;
		if ( more ) {
			figure.top =
				value + Math.max( lastPlace( value ), value < 10 ? 1 : 10 );
		}
		if ( /^[数几]/.test( written ) ) {
			figure.form = 'vague';
		} else if ( more || /[多余几]/.test( written ) ) {
			figure.bound = 'over';
		} else if ( figure.top ) {
			figure.parts = [ figure.top ];
		}
		if (
			matchAt( /季度?(?!节)|(?<=q\d)/y, scan.folded, figure.span.end ) &&
			value <= 4
		) {
			return {
				...figure,
				kind: 'ordinal',
				standing: 'soft',
				otherwise: [ { kind: 'amount' } ],
			};
		}
		const isRough = matchAt(
			/(?<=上)[百千万亿]/y,
			scan.folded,
			match.index
		);
		const standing =
			figure.form === 'digits'
				? 'firm'
				: standingOf( figure, written, scan );
		return (
			standing && {
				...figure,
				standing,
				top: isRough ? value * 2 : figure.top,
			}
		);
	}
);

const none = parser(
	/(?:无|没有|未有|未造成)(?=人员?(?:死亡|受伤|伤亡|遇难))/g,
	( match ) => matched( match, 0, { form: 'words', standing: 'implied' } )
);

export const chineseAmounts: Parser[] = [
	fractions,
	tenths,
	discounts,
	doublings,
	halves,
	numerals,
	none,
];
