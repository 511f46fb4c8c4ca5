import { writeLike } from '../fix/write-like.ts';

import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { roundTo } from '../precision.ts';
import { measureOf } from '../quantity.ts';
import type { Slip } from './mistake.ts';

/** Cutting off digits is not rounding: 1.67 is 1.7, not 1.6. */
export const truncation: Slip = ( source, { claim, passage } ) => {
	if (
		claim.kind !== 'amount' ||
		claim.form !== 'digits' ||
		claim.bound !== 'exact' ||
		measureOf( claim ) !== measureOf( source ) ||
		claim.unit?.factor !== source.unit?.factor
	) {
		return undefined;
	}
	const { value } = source;
	const cut = roundTo(
		( Math.abs( value ) - Math.abs( claim.value ) ) / claim.step,
		1e-6
	);
	if ( cut < 0.5 || cut >= 1 || value * claim.value < 0 ) {
		return undefined;
	}
	const rounded = writeLike( claim, roundTo( value, claim.step ), passage );
	return conflict(
		message( 'truncated', source.text, rounded, claim.text ),
		[ source ],
		[ rounded ]
	);
};
