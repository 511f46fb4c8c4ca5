import { isDate, type Quantity, type Unit } from '../../quantity.ts';
import { CELSIUS, KILOWATT_HOUR, MONTH, POINTS } from '../../words/units.ts';
import { ROC_EPOCH } from '../parsers/chinese-dates.ts';
import { multiple } from '../parsers/shares.ts';
import { tidy } from '../../precision.ts';
import { matchAt, type Refiner, type Scan } from '../scan.ts';

function takeUnitBefore( figure: Quantity, { folded, words }: Scan ): void {
	const hit = words.unitsBefore.before( folded, figure.span.start );
	// In "5$ 10" the sign belongs to the 5.
	if (
		! hit ||
		/\d/.test( folded.charAt( hit.start - 1 ) ) ||
		( folded[ hit.end ] === '-' && hit.end - hit.start > 1 )
	) {
		return;
	}
	figure.unit = hit.value;
	figure.otherwise = [];
	figure.extent.start = hit.start;
	if ( /[^\p{L}]$/u.test( folded.slice( hit.start, hit.end ) ) ) {
		figure.span.start = hit.start;
	}
}

/** Words that may stand between a figure and its unit: "five more years", "thousands of miles". */
const BEFORE_A_UNIT =
	/ (?:more|straight|consecutive|full|long|extra|additional|of)(?= )|\+|[ -](?:plus|odd)(?=[ -])|[多余]|个[多半](?=月|小时)/y;

/** Words that only begin like a unit. */
const NOT_A_UNIT = /[cf]-|日本|天然|天津|年轻|周边|元旦|元首|克拉|米其林/y;

function takeUnitAfter( figure: Quantity, { folded, words }: Scan ): void {
	const { end } = figure.span;
	const between = matchAt( BEFORE_A_UNIT, folded, end )?.[ 0 ] ?? '';
	const hit =
		between.startsWith( '个' ) && folded[ end + 2 ] === '月'
			? { start: end + 2, end: end + 3, value: [ MONTH ] }
			: words.unitsAfter.after( folded, end + between.length );
	const [ unit, ...others ] = hit?.value ?? [];
	if (
		! hit ||
		! unit ||
		( between === ' of' && figure.form !== 'vague' ) ||
		( figure.unit && ! refines( unit, figure.unit ) )
	) {
		return;
	}

	if (
		( /^[$£€]/.test( folded.charAt( hit.start ) ) &&
			/\d/.test( folded.charAt( hit.end ) ) ) ||
		matchAt( NOT_A_UNIT, folded, hit.start )
	) {
		return;
	}
	figure.unit =
		figure.unit && ( figure.unit.currencies?.length ?? 1 ) === 1
			? figure.unit
			: unit;
	figure.otherwise = others.map( ( other ) => ( { unit: other } ) );
	figure.extent.end = hit.end;
	figure.span.end =
		/[%‰]/.test( folded.charAt( hit.start ) ) && ! between ? hit.end : end;
	if ( /\+|plus|odd|[多余]/.test( between ) ) {
		figure.bound = 'over';
	} else if ( between === '个半' ) {
		Object.assign( figure, { value: figure.value + 0.5, step: 0.1 } );
	}
}

/** "$5 million Australian dollars" names its currency twice. */
function refines( unit: Unit, first: Unit ): boolean {
	return unit.dimension === 'money' && first.dimension === 'money';
}

const AND_A_HALF = / and a half\b|半(?![导决])/y;
const TIMES = /[ -]?fold\b|[x×](?![a-z\d])| ?倍/y;
const MAYBE_TIMES = / times\b/y;
const MAYBE_POINTS = /[ -]?(?:points?|pts?)\b|个?点/y;
const GROWN_BY = /(?<=[增长涨加高多升翻了出][近超逾约过了达]{0,2} ?)/y;

/** Words that turn a number into a multiple, and words that may or may not be a unit. */
function takeMultiplier( figure: Quantity, { folded }: Scan ): void {
	const { span, value, step } = figure;
	const word = matchAt( TIMES, folded, span.end )?.[ 0 ];
	const precision = Math.min( step, value * 0.3 ) || step;
	if ( word ) {
		const grown =
			word.endsWith( '倍' ) && matchAt( GROWN_BY, folded, span.start );
		Object.assign( figure, multiple( value, precision ) );
		// 增长两倍 is strictly three times as much, but is often used for twice.
		if ( grown ) {
			figure.otherwise = [
				{ value: value + 1 },
				...( multiple( value + 1, precision ).otherwise ?? [] ),
			];
		}
		figure.extent.end += word.length;
	} else if ( matchAt( MAYBE_TIMES, folded, span.end ) ) {
		figure.otherwise = [
			{ kind: 'multiple', step: precision },
			...( multiple( value, precision ).otherwise ?? [] ),
		];
	} else if ( matchAt( MAYBE_POINTS, folded, span.end ) ) {
		figure.otherwise = [ { unit: POINTS } ];
	} else if ( folded[ span.end ] === '度' ) {
		figure.otherwise = [ { unit: CELSIUS }, { unit: KILOWATT_HOUR } ];
	}
}

const PART_OF_A_YEAR = /\d\d?月|[第q度底初]|[上下]半/y;
const BEFORE_A_YEAR =
	/(?<=\b(?:in|since|until|by|of|the|from|its|his|her|for) )/y;

/** Four digits may be a year, and in Chinese 113年 and 3日 may be dates or lengths of time. */
function readAsDate( figure: Quantity, { folded, words }: Scan ): void {
	const { span, extent, value, unit } = figure;
	const word = folded.slice( span.end, extent.end ).trim();
	if (
		! unit &&
		/^(?:1[5-9]|20)\d\d$/.test( folded.slice( span.start, span.end ) )
	) {
		const counts =
			matchAt( words.plural, folded, span.end ) &&
			! matchAt( BEFORE_A_YEAR, folded, span.start );
		figure.kind = counts ? 'amount' : 'year';
		figure.otherwise.push( { kind: counts ? 'year' : 'amount' } );
	} else if (
		word === '年' &&
		figure.form === 'digits' &&
		value >= 10 &&
		value <= 130 &&
		( value >= 90 || matchAt( PART_OF_A_YEAR, folded, extent.end ) )
	) {
		figure.otherwise.push( {
			kind: 'year',
			unit: undefined,
			value: value + ( value > 40 ? ROC_EPOCH : 2_000 ),
		} );
	} else if ( word === '日' && value <= 31 && Number.isInteger( value ) ) {
		Object.assign( figure, {
			kind: 'day',
			unit: undefined,
			otherwise: [ { kind: 'amount', unit } ],
		} );
	}
}

const MINUS_SIGN =
	/(?<=(?:^|[\s(:为至到\p{sc=Han}])(?<![\d%万亿元年月日岁] ?)-)/uy;
const BELOW_ZERO = / below (?:zero|freezing)/y;

function takeSign( figure: Quantity, { folded, words }: Scan ): void {
	const { span, extent } = figure;
	const word = words.negatives.before( folded, extent.start );
	// After a result, 负 is "lost", and in "plus or minus 3" nothing is negative.
	const isWord =
		word && ! matchAt( /(?<=or |[\d胜平抱背担肩])/y, folded, word.start );
	const isSign =
		figure.form === 'digits' && matchAt( MINUS_SIGN, folded, span.start );
	if ( isSign ) {
		span.start -= 1;
		extent.start = Math.min( extent.start, span.start );
	} else if ( isWord ) {
		extent.start = word.start;
	} else if ( ! matchAt( BELOW_ZERO, folded, extent.end ) ) {
		return;
	}
	figure.value = -figure.value;
}

/** Chinese headlines shorten 3个月 to 3月, and 前8个月 is the year up to August. */
function readMonthsBothWays( figure: Quantity, { folded }: Scan ): void {
	const { kind, unit, span } = figure;
	if (
		kind === 'month' &&
		matchAt( / ?月(?! ?[\d份底初中上下])/y, folded, span.end )
	) {
		figure.otherwise.push( { kind: 'amount', unit: MONTH } );
	} else if ( unit === MONTH && folded[ span.start - 1 ] === '前' ) {
		figure.otherwise.push( { kind: 'month', unit: undefined } );
	}
}

export const units: Refiner = ( quantities, scan ) => {
	for ( const figure of quantities.filter(
		( { kind } ) => kind === 'amount'
	) ) {
		if ( ! figure.unit ) {
			takeUnitBefore( figure, scan );
			takeUnitAfter( figure, scan );
		}
		if ( ! figure.unit ) {
			takeMultiplier( figure, scan );
		} else if ( matchAt( AND_A_HALF, scan.folded, figure.extent.end ) ) {
			figure.extent.end = AND_A_HALF.lastIndex;
			figure.value = tidy( figure.value + 0.5 );
			figure.step = 0.1;
			figure.standing = 'firm';
		}
		readAsDate( figure, scan );
		takeSign( figure, scan );
	}
	for ( const figure of quantities ) {
		readMonthsBothWays( figure, scan );
		if (
			isDate( figure ) &&
			/[年月日号]/.test( scan.folded.charAt( figure.span.end ) )
		) {
			figure.extent.end = figure.span.end + 1;
		}
	}
	return quantities;
};
