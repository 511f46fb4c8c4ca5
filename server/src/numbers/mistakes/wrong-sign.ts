import { fixesFrom } from '../fix/fixes.ts';
import { fitOf } from '../match/fit.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { measureOf } from '../quantity.ts';
import type { Slip } from './mistake.ts';

export const wrongSign: Slip = ( source, inquiry ) => {
	const { claim } = inquiry;
	return claim.value * source.value < 0 &&
		measureOf( claim ) === measureOf( source ) &&
		fitOf( claim, -source.value )
		? conflict(
				message( 'wrong_sign', source.quote ),
				[ source ],
				fixesFrom( source, inquiry )
		  )
		: undefined;
};
