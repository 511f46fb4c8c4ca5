import { matchAt } from '../scan.ts';
import type { Reader } from './surroundings.ts';

/** "A year ago" and "in a year" are no rates. */
const NOT_A_RATE =
	/ (?:ago|earlier|later|before|after)\b|(?<=\b(?:in|for|within|than|over|from|of|after) an? [a-z]{3,7})/y;

export const period: Reader = (
	figure,
	{ before, after },
	{ folded, words }
) => {
	if ( figure.kind !== 'amount' ) {
		return;
	}
	const following = words.periodsAfter.within( folded, after )[ 0 ];
	if ( following && ! matchAt( NOT_A_RATE, folded, following.end ) ) {
		figure.period = following.value;
		return;
	}
	const leading = words.periodsBefore
		.within( folded, { start: before.start, end: figure.span.start } )
		.map( ( { value } ) => value );
	figure.period = new Set( leading ).size === 1 ? leading[ 0 ] : undefined;
};
