import { matchAt } from '../scan.ts';
import type { Reader } from './surroundings.ts';

/** What may stand between a verb of movement and the size of the move: "rose 5%", "a rise of 5%", 涨幅达5%. */
const SIZE_FOLLOWS =
	/^(?: ?| (?:of|a|an|by|just|only|another|a further|a record) |[达为约了幅价息]{1,3} ?)$/;

/** In "cuts growth forecast to 3%", the growth is what moves. */
const NAMES_A_RATE = /(?<=growth) (?!of|by)|预[期测估]|目标|速/y;

const A_DATE = /(?<=[从由至到]([\d年月日去今前上底初末同期]{2,10}的))/y;

/** Reads which way a figure moves, and whether it is the start, the size or the end of the move. */
export const movement: Reader = (
	figure,
	{ before, after },
	{ folded, words }
) => {
	if ( figure.kind !== 'amount' || figure.role ) {
		return;
	}
	const verb = words.movements
		.within( folded, before )
		.findLast( ( { end } ) => ! matchAt( NAMES_A_RATE, folded, end ) );
	const noun = words.movementsAfter.after( folded, after.start );
	// In 由2019年的46人增至去年的82人, a date stands between the marker and its figure.
	const dated = matchAt( A_DATE, folded, before.end )?.[ 1 ] ?? '';
	const marker =
		figure.range === 'high'
			? undefined
			: words.roles.before( folded, before.end - dated.length ) ??
			  words.roles.before( folded, before.end );
	if ( noun ) {
		figure.direction = noun.value;
		figure.role = 'change';
	} else if (
		verb &&
		folded[ verb.end - 1 ] === '幅' &&
		marker?.value !== 'start'
	) {
		// In 涨幅扩大至5%, what reaches 5% is the rise.
		figure.direction = verb.value;
		figure.role = 'change';
	} else if ( marker ) {
		figure.direction = verb?.value;
		figure.role =
			verb || marker.value !== 'change' ? marker.value : undefined;
	} else if ( verb ) {
		const isSize = SIZE_FOLLOWS.test(
			folded.slice( verb.end, before.end )
		);
		figure.direction =
			isSize || figure.unit?.dimension === 'percent'
				? verb.value
				: undefined;
		figure.role = isSize ? 'change' : undefined;
	}
};
