/** Figures with their 95% confidence intervals. */
import type { Estimate } from '../../contract/house.ts';

export const Z = 1.96;

// Student's t at one, two and three degrees of freedom, where the series below is too low.
const FEWEST = [ 12.71, 4.3, 3.18 ];

type Values = ( number | boolean )[];

export const meanOf = ( values: Values ): number =>
	values.reduce< number >( ( sum, value ) => sum + Number( value ), 0 ) /
	values.length;

export function varianceOfMean( values: Values ): number {
	const centre = meanOf( values );
	return (
		meanOf( values.map( ( value ) => ( Number( value ) - centre ) ** 2 ) ) /
		( values.length - 1 )
	);
}

/** By Student's t, since a short run's report has few posts. It takes two values or more. */
export function student( values: number[] ): Estimate {
	const freedom = values.length - 1;
	const t = FEWEST[ freedom - 1 ] ?? Z + 2.37 / freedom + 3.5 / freedom ** 2;
	const value = meanOf( values );
	const margin = t * Math.sqrt( varianceOfMean( values ) );
	return { value, low: value - margin, high: value + margin };
}

/** A percentage, by Wilson's method. An outcome may be a share, and the interval then errs on the wide side. */
export function wilson( outcomes: Values ): Estimate {
	const share = meanOf( outcomes );
	const pull = Z ** 2 / outcomes.length;
	const margin = Math.sqrt( pull * share * ( 1 - share ) + pull ** 2 / 4 );
	const end = ( step: number ): number =>
		( 100 * ( share + pull / 2 + step ) ) / ( 1 + pull );
	return { value: 100 * share, low: end( -margin ), high: end( margin ) };
}

/** Paired changes in a percentage. Agresti and Min's half a pair each way is added, since a few posts with no change do not prove that there is none. */
export function changeOfShare( changes: number[] ): Estimate {
	const { value, high } = student( changes );
	const margin = Math.hypot(
		high - value,
		( 100 * Z ) / ( changes.length + 2 )
	);
	return { value, low: value - margin, high: value + margin };
}
