import { fixesFrom } from '../fix/fixes.ts';
import { valueFor } from '../match/agreement.ts';
import { wordingOf } from '../match/explanation.ts';
import { keepsHedge, placeOf } from '../match/fit.ts';
import {
	conflict,
	supported,
	type Inquiry,
	type Verdict,
} from '../match/inquiry.ts';
import type { Referent } from '../match/referent.ts';
import { message } from '../messages.ts';

/** The body gives another value for what the claim is about. */
export function wrongFigure(
	{ source, isSure, operation }: Referent,
	inquiry: Inquiry
): Verdict {
	const { claim } = inquiry;
	const value = valueFor( claim, source, inquiry );
	const fixes = isSure ? fixesFrom( source, inquiry, operation ) : [];
	if (
		value === undefined ||
		claim.top !== undefined ||
		( claim.bound !== 'over' && claim.bound !== 'under' )
	) {
		return conflict(
			message( 'different', wordingOf( source ) ),
			[ source ],
			fixes
		);
	}
	if ( ! keepsHedge( claim, value ) ) {
		return conflict(
			message( 'broken_hedge', source.quote, claim.quote ),
			[ source ],
			fixes
		);
	}
	// "More than 100" is true of 180, but of 950 it is surely about something else.
	const isFair =
		Math.max( value / claim.value, claim.value / value ) < 2 &&
		placeOf( claim ) * 10 > claim.value &&
		source.bound === 'exact';
	return isFair
		? supported( message( 'within', source.quote, claim.quote ), [
				source,
		  ] )
		: conflict( message( 'different', source.quote ), [ source ], fixes );
}
