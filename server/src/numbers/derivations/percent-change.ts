import { message } from '../messages.ts';
import { measureOf } from '../quantity.ts';
import type { Derivation, Result } from './derivation.ts';
import { movesFor, type Move } from './operands.ts';

export function changeIn( { from, to, end, isOrdered }: Move ): Result {
	return {
		value: Math.abs( ( 100 * ( end - from.value ) ) / from.value ),
		operands: [ from, to ],
		explain: ( change ) =>
			message( 'percent_change', from.quote, to.quote, change ),
		isMeant: isOrdered,
	};
}

export const percentChange: Derivation = ( inquiry ) => {
	const { claim } = inquiry;
	return measureOf( claim ) === 'percent' &&
		claim.direction &&
		claim.role !== 'level'
		? movesFor( inquiry )
				.filter(
					( { from, isOrdered } ) =>
						isOrdered || measureOf( from ) !== 'percent'
				)
				.map( changeIn )
		: [];
};
