import { quoteAround } from '../match/context.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import type { Misuse } from './mistake.ts';

export const wrongPeriod: Misuse = ( { claim, source }, { article } ) =>
	claim.period && source.period && claim.period !== source.period
		? conflict( message( 'wrong_period', quoteAround( source, article ) ), [
				source,
		  ] )
		: undefined;
