import type { Result } from '../derivations/derivation.ts';
import { verdictOn } from '../derivations/derive.ts';
import { nounOf } from '../match/context.ts';
import { convert } from '../match/fit.ts';
import type { Inquiry, Verdict } from '../match/inquiry.ts';
import type { Quantity } from '../quantity.ts';

/** As a share of the claim. */
const NEAR_MISS = 0.4;

function countOneThing( operands: Quantity[] ): boolean {
	const nouns = operands
		.filter( ( { unit, counted } ) => ! unit && counted )
		.map( nounOf );
	return new Set( nouns ).size <= 1;
}

/**
 * The claim is nearer to something worked out from the referent than to the referent itself, so
 * the writer may have done the sum wrong. That is too unsure for a fix.
 */
export function miscalculation(
	results: Result[],
	referent: Quantity,
	inquiry: Inquiry
): Verdict | undefined {
	const { claim } = inquiry;
	const missBy = ( value: number ): number =>
		Math.abs( value / claim.value - 1 );
	const limit = Math.min(
		NEAR_MISS,
		missBy( convert( referent.value, referent.unit, claim.unit ) )
	);
	const [ nearest ] = results
		.filter(
			( { value, operands } ) =>
				missBy( value ) < limit &&
				operands.includes( referent ) &&
				countOneThing( operands )
		)
		.sort( ( a, b ) => missBy( a.value ) - missBy( b.value ) );
	return nearest && { ...verdictOn( nearest, inquiry, false ), fixes: [] };
}
