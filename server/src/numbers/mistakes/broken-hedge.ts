import { fixesFrom } from '../fix/fixes.ts';
import { keepsHedge } from '../match/fit.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import type { Bound } from '../quantity.ts';
import type { Misuse } from './mistake.ts';

const SIDE: Record< Bound, number > = {
	exact: 0,
	about: 0,
	over: 1,
	under: -1,
	nearly: -1,
	ceiling: -1,
};

/** "More than 50,000" for 48,700, or for "nearly 50,000". */
export const brokenHedge: Misuse = (
	{ claim, source, value, fit },
	inquiry
) => {
	const isBroken =
		fit === 'equal'
			? SIDE[ claim.bound ] *
					SIDE[ source.range === 'high' ? 'ceiling' : source.bound ] <
			  0
			: ! keepsHedge( claim, value ) &&
			  claim.bound !== 'ceiling' &&
			  source.bound !== 'about' &&
			  source.form !== 'fraction';
	return isBroken
		? conflict(
				message( 'broken_hedge', source.quote, claim.quote ),
				[ source ],
				fixesFrom( source, inquiry )
		  )
		: undefined;
};
