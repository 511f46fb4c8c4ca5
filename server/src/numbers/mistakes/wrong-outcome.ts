import { fixesFrom } from '../fix/fixes.ts';
import { quoteAround } from '../match/context.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import type { Misuse } from './mistake.ts';

/** Twelve injured as twelve dead. */
export const wrongOutcome: Misuse = ( { claim, source }, inquiry ) => {
	const outcomes = [ claim.outcome, source.outcome ];
	if (
		! claim.outcome ||
		! source.outcome ||
		claim.outcome === source.outcome
	) {
		return undefined;
	}
	const meant = inquiry.pool.filter(
		( { outcome, standing } ) =>
			outcome === claim.outcome && standing !== 'soft'
	);
	const [ first ] = meant;
	const quote = quoteAround( source, inquiry.article );
	if ( ! first ) {
		// The rescued may also be the injured, but not the dead.
		return outcomes.includes( 'dead' ) && claim.outcome !== 'casualty'
			? conflict( message( 'wrong_thing', source.text, quote ), [
					source,
			  ] )
			: undefined;
	}
	const isSure = meant.every( ( { value } ) => value === first.value );
	return conflict(
		message( 'mixed_up', quote, quoteAround( first, inquiry.article ) ),
		[ source, first ],
		isSure ? fixesFrom( first, inquiry ) : []
	);
};
