import { fitOf } from '../match/fit.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { measureOf } from '../quantity.ts';
import { readingsOf } from '../match/agreement.ts';
import type { Slip } from './mistake.ts';

export const percentForPoints: Slip = ( source, { claim } ) => {
	if ( ! fitOf( claim, source.value ) ) {
		return undefined;
	}
	if (
		measureOf( claim ) === 'percent' &&
		measureOf( source ) === 'points'
	) {
		return conflict( message( 'percent_for_points', source.quote ), [
			source,
		] );
	}
	return measureOf( source ) === 'percent' &&
		readingsOf( claim ).some(
			( reading ) => measureOf( reading ) === 'points'
		)
		? conflict( message( 'points_for_percent', source.quote ), [ source ] )
		: undefined;
};
