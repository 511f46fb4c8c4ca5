import { quoteAround } from '../match/context.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import type { Misuse } from './mistake.ts';

export const wrongDirection: Misuse = ( { claim, source }, { article } ) =>
	claim.direction &&
	source.direction &&
	claim.direction !== source.direction &&
	claim.role &&
	claim.role === source.role
		? conflict(
				message(
					claim.direction === 'up'
						? 'rise_for_fall'
						: 'fall_for_rise',
					quoteAround( source, article )
				),
				[ source ]
		  )
		: undefined;
