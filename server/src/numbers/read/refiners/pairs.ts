import { isCount, type Quantity } from '../../quantity.ts';
import { share } from '../parsers/shares.ts';
import { tidy } from '../../precision.ts';
import { matchAt, type Refiner, type Scan } from '../scan.ts';

/** Reads two neighbours as one quantity, if they are. */
type Joiner = (
	first: Quantity,
	second: Quantity,
	link: string,
	scan: Scan
) => Partial< Quantity > | undefined;

const ratio: Joiner = ( first, second, link ) => {
	const isRound = second.value <= 10 || second.value % 10 === 0;
	const isRatio =
		/^[ -](?:in|out of|(?:in|of|out of) every)[ -]$/.test( link ) &&
		( isRound || first.value === 1 );
	if (
		! isRatio ||
		! isCount( first ) ||
		! isCount( second ) ||
		first.value >= second.value ||
		first.value > 99 ||
		first.value <= 0 ||
		! Number.isInteger( first.value )
	) {
		return undefined;
	}
	return {
		...share( first.value / second.value, 'ratio' ),
		standing: 'firm',
		parts: [ first.value, second.value ],
		// "Kills 3 in 5 towns" is no ratio.
		otherwise:
			first.value > 1
				? [
						{
							value: first.value,
							step: 1,
							unit: undefined,
							form: first.form,
						},
				  ]
				: [],
	};
};

const score: Joiner = ( first, second, link, { folded, words } ) => {
	const isPlain = [ first, second ].every(
		( side ) =>
			isCount( side ) &&
			side.scale === 1 &&
			Number.isInteger( side.value ) &&
			side.value < 1_000
	);
	if (
		! isPlain ||
		! /^(?:-| ?[:比] ?)$/.test( link ) ||
		( link !== '比' &&
			( first.form !== 'digits' || second.form !== 'digits' ) )
	) {
		return undefined;
	}
	const around = {
		start: Math.max( 0, first.span.start - words.reach ),
		end: second.span.end + words.reach,
	};
	const isRange =
		link === '-' &&
		first.value < second.value &&
		first.value > 0 &&
		( matchAt( words.plural, folded, second.span.end ) ||
			! words.cues.result.within( folded, around ).length );
	return isRange
		? undefined
		: {
				kind: 'score',
				against: second.value,
				parts: [ first.value, second.value ],
				otherwise: [],
		  };
};

/** "5 feet 10 inches", "2小时30分钟". */
const compound: Joiner = ( first, second, link ) => {
	const [ large, small ] = [ first.unit, second.unit ];
	if (
		! large ||
		! small ||
		large.dimension !== small.dimension ||
		! /^(?:,? |-| and |零|又|)$/.test( link )
	) {
		return undefined;
	}
	const part = ( second.value * small.factor ) / large.factor;
	return small.factor < large.factor &&
		part < 1 &&
		first.standing !== 'implied'
		? {
				value: tidy( first.value + part ),
				step: small.factor / large.factor,
				otherwise: [
					{ value: first.value, step: 1 },
					{ value: second.value, step: 1, unit: small },
				],
		  }
		: undefined;
};

/** Lets the low end of "$3-5 million" share the scale of the high end, and each the other's unit. */
function shareAcross(
	low: Quantity,
	high: Quantity,
	link: string,
	{ folded }: Scan
): void {
	const isBetween =
		matchAt( /(?<=between )/y, folded, low.extent.start ) !== null;
	const isChange =
		matchAt( /(?<=from |[从由])/y, folded, low.extent.start ) !== null;
	const isList = link.includes( 'and' ) && ! isBetween;
	const isBare =
		low.extent.end === low.numeral.end && low.form !== 'fraction';
	if (
		isBare &&
		low.scale === 1 &&
		high.scale > 1 &&
		low.value * high.scale <= high.value * ( isChange ? 10 : 1 )
	) {
		low.otherwise =
			isList || isChange
				? [ { value: low.value, step: low.step, scale: 1 } ]
				: [];
		Object.assign( low, {
			value: tidy( low.value * high.scale ),
			step: low.step * high.scale,
			scale: high.scale,
		} );
	}
	// In "rose 5 to 12%" both are percentages, but not in "rose 5% to 12".
	if ( ! low.unit && high.unit && low.extent.end === low.span.end ) {
		low.otherwise.push( { unit: undefined } );
		low.unit = high.unit;
		low.kind = high.kind;
	} else if ( ! high.unit && low.unit?.dimension === 'money' && ! isList ) {
		high.otherwise.push( { unit: undefined } );
		high.unit = low.unit;
	}
	const mayBeChangeAndLevel =
		/to|至|到/.test( link ) && ! isBare && high.value > low.value * 3;
	if (
		low.unit?.dimension === high.unit?.dimension &&
		low.value < high.value &&
		! isList &&
		! isChange &&
		! mayBeChangeAndLevel
	) {
		low.range = 'low';
		high.range = 'high';
	}
}

const LONGEST_LINK = 16;

export const pairs: Refiner = ( quantities, scan ) => {
	const joined: Quantity[] = [];
	for ( const second of quantities ) {
		const first = joined.at( -1 );
		if (
			! first ||
			first.kind !== 'amount' ||
			second.kind !== 'amount' ||
			second.extent.start - first.extent.end > LONGEST_LINK
		) {
			joined.push( second );
			continue;
		}
		const link = scan.folded.slice( first.extent.end, second.extent.start );
		const whole =
			ratio( first, second, link, scan ) ??
			score( first, second, link, scan ) ??
			compound( first, second, link, scan );
		if ( whole ) {
			Object.assign( first, whole );
			first.span.end = second.span.end;
			first.extent.end = second.extent.end;
			continue;
		}
		if (
			scan.words.rangeLink.test( link ) &&
			second.standing !== 'implied'
		) {
			shareAcross( first, second, link, scan );
		}
		joined.push( second );
	}
	return joined;
};
