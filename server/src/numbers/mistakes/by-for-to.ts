import { fixesFrom } from '../fix/fixes.ts';
import { says } from '../match/context.ts';
import { conflict } from '../match/inquiry.ts';
import { message, type MessageCode } from '../messages.ts';
import { measureOf, type Role } from '../quantity.ts';
import type { Misuse } from './mistake.ts';

/** By the role in the claim, then the role in the body. */
const CONFUSIONS: Partial< Record< `${ Role } ${ Role }`, MessageCode > > = {
	'change level': 'level_for_change',
	'change start': 'level_for_change',
	'level change': 'change_for_level',
	'level start': 'old_for_new',
};

/** "Falls by 3%" where it fell to 3%, and the other ways to mix up the start, size and end of a move. */
export const byForTo: Misuse = ( { claim, source }, inquiry ) => {
	const code =
		claim.role &&
		source.role &&
		CONFUSIONS[ `${ claim.role } ${ source.role }` ];
	// "Inflation falls to 3%" rightly restates "prices rose 3%".
	const isARate =
		code === 'change_for_level' &&
		( claim.direction !== source.direction ||
			( says( inquiry.passage.words.cues.rate, claim, inquiry.passage ) &&
				measureOf( claim ) === 'percent' &&
				! inquiry.pool.some(
					( other ) =>
						other.role === 'level' &&
						other.sentence.start === source.sentence.start &&
						measureOf( other ) === 'percent'
				) ) );
	if ( ! code || ! claim.direction || isARate ) {
		return undefined;
	}
	const others = inquiry.pool.filter(
		( other ) =>
			other.sentence.start === source.sentence.start &&
			other.span !== source.span &&
			other.kind === 'amount'
	);
	// Without a verb, "from" and "at" mark a move only beside its size or its other end.
	if (
		! source.direction &&
		! others.some(
			( other ) =>
				other.role &&
				( ( other.role === 'change' && other.direction ) ||
					measureOf( other ) === measureOf( source ) )
		)
	) {
		return undefined;
	}
	const [ meant, rival ] = others.filter(
		( other ) =>
			other.role === claim.role &&
			measureOf( other ) === measureOf( claim )
	);
	return conflict(
		message( code, source.quote ),
		[ source ],
		meant && ! rival ? fixesFrom( meant, inquiry ) : []
	);
};
