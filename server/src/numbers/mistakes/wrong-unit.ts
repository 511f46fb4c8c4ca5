import { fixesFrom } from '../fix/fixes.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { same } from '../precision.ts';
import type { Slip } from './mistake.ts';

/** 160 kilometres as 160 miles. */
export const wrongUnit: Slip = ( source, inquiry ) => {
	const { claim } = inquiry;
	return claim.unit &&
		claim.unit.dimension === source.unit?.dimension &&
		claim.unit.factor !== source.unit.factor &&
		same( claim.value, source.value )
		? conflict(
				message( 'wrong_unit', source.quote ),
				[ source ],
				fixesFrom( source, inquiry )
		  )
		: undefined;
};
