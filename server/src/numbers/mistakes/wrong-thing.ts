import { fixesFrom } from '../fix/fixes.ts';
import type { Agreement } from '../match/agreement.ts';
import { quoteAround } from '../match/context.ts';
import { conflict, type Inquiry, type Verdict } from '../match/inquiry.ts';
import { betterLabelled } from '../match/labels.ts';
import { isComparable, type Referent } from '../match/referent.ts';
import { message } from '../messages.ts';
import type { Prediction } from '../model/predict.ts';
import { isDate, measureOf, type Quantity } from '../quantity.ts';

/** How much likelier the model must find a rival than the sources: little when they stand in plain parallel clauses. */
const PARALLEL_ODDS = 0.02;
const NEARBY_ODDS = 3;

/** On the model's word alone, the sources must have less chance than this. */
const DOUBTFUL = 0.005;
/** And some other figure must have more than this. */
const CONTENDER = 0.25;
/** With a word or two against the sources, they must have less chance than this. */
const UNLIKELY = 0.03;

export interface Misplacement {
	/** The figure of a parallel clause that the claim's words point to. */
	rival?: Quantity;
}

/** Whether every figure of the body that has the claim's value is about something else. */
export function misplacementOf(
	sound: Agreement[],
	inquiry: Inquiry,
	predictions?: Prediction[]
): Misplacement | undefined {
	const { outcome } = inquiry.claim;
	const origins = [ ...new Set( sound.map( ( { origin } ) => origin ) ) ];
	if ( outcome && origins.some( ( origin ) => origin.outcome === outcome ) ) {
		return undefined;
	}
	const chanceOf = ( sources: Quantity[] ): number =>
		( predictions ?? [] ).reduce(
			( total, { source, chance } ) =>
				total + ( sources.includes( source ) ? chance : 0 ),
			0
		);
	const chance = chanceOf( origins );
	// A body is full of dates that are near each other and tell little about themselves.
	const isADate = isDate( inquiry.claim );
	const [ first, second ] = betterLabelled( origins, inquiry ).filter(
		( { rival, isParallel, isEmphatic } ) => {
			if ( ! predictions ) {
				return isParallel || ! isADate;
			}
			return isParallel
				? chanceOf( [ rival ] ) > chance * PARALLEL_ODDS
				: ! isADate &&
						( isEmphatic || chance < UNLIKELY ) &&
						chanceOf( [ rival ] ) > chance * NEARBY_ODDS;
		}
	);
	if ( first ) {
		return {
			rival: first.isParallel && ! second ? first.rival : undefined,
		};
	}
	// The model weighs only the likeliest reading of the claim.
	if (
		! predictions ||
		isADate ||
		chance >= DOUBTFUL ||
		sound.every( ( { claim } ) => claim !== inquiry.claim )
	) {
		return undefined;
	}
	const isOfAnotherKind = origins.every(
		( origin ) => measureOf( origin ) !== measureOf( inquiry.claim )
	);
	const least = isOfAnotherKind ? chance * NEARBY_ODDS : CONTENDER;
	return predictions.some(
		( each ) =>
			! origins.includes( each.source ) &&
			each.chance > least &&
			( isOfAnotherKind || isComparable( inquiry.claim, each.source ) )
	)
		? {}
		: undefined;
}

/** The body has the figure, but for something else. */
export function wrongThing(
	{ source }: Agreement,
	referent: Referent | undefined,
	inquiry: Inquiry
): Verdict {
	const quote = quoteAround( source, inquiry.article );
	if ( ! referent ) {
		return conflict( message( 'wrong_thing', source.text, quote ), [
			source,
		] );
	}
	return conflict(
		message(
			'mixed_up',
			quote,
			quoteAround( referent.source, inquiry.article )
		),
		[ source, referent.source ],
		referent.isSure
			? fixesFrom( referent.source, inquiry, referent.operation )
			: []
	);
}
