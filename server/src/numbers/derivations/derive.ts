import { fixesFor } from '../fix/fixes.ts';
import { writeLike } from '../fix/write-like.ts';
import { readingsOf } from '../match/agreement.ts';
import { fitOf, keepsHedge } from '../match/fit.ts';
import {
	conflict,
	supported,
	type Inquiry,
	type Verdict,
} from '../match/inquiry.ts';
import { roundTo, tidy } from '../precision.ts';
import type { Quantity } from '../quantity.ts';
import type { Derivation, Result } from './derivation.ts';
import { difference } from './difference.ts';
import { listCount } from './list-count.ts';
import { multiple } from './multiple.ts';
import { percentChange } from './percent-change.ts';
import { product } from './product.ts';
import { share } from './share.ts';
import { sum } from './sum.ts';
import { tally } from './tally.ts';
import { yearReached, yearsBetween } from './years.ts';

// Simplest first, so that the explanation is the one a person would give.
const DERIVATIONS: Derivation[] = [
	tally,
	sum,
	difference,
	share,
	percentChange,
	multiple,
	product,
	yearsBetween,
	yearReached,
	listCount,
];

/** The result to three digits or the claim's own precision, in digits, with the claim's unit. */
function shown( value: number, { claim, passage }: Inquiry ): string {
	const rounded = roundTo(
		value,
		Math.min(
			claim.step,
			10 ** ( Math.floor( Math.log10( Math.abs( value ) || 1 ) ) - 2 )
		)
	);
	if ( claim.unit?.dimension === 'percent' ) {
		return `${ tidy( rounded * claim.unit.factor ) }%`;
	}
	const unit = claim.unit
		? passage.text.slice( claim.span.end, claim.extent.end )
		: '';
	return claim.form === 'digits' && claim.kind === 'amount'
		? writeLike( claim, rounded, passage ) + unit
		: String( rounded ) + unit;
}

export function verdictOn(
	result: Result,
	inquiry: Inquiry,
	holds: boolean
): Verdict {
	const explanation = result.explain( shown( result.value, inquiry ) );
	const verdict = holds
		? supported( explanation, result.operands )
		: conflict(
				explanation,
				result.operands,
				fixesFor( result.value, inquiry, false )
		  );
	return { ...verdict, evidence: result.evidence ?? verdict.evidence };
}

function backs( { value }: Result, claim: Quantity ): boolean {
	return fitOf( claim, value ) !== undefined && keepsHedge( claim, value );
}

function resultsOf( inquiry: Inquiry ): Result[] {
	return DERIVATIONS.flatMap( ( derivation ) => derivation( inquiry ) )
		.filter( ( { value } ) => Number.isFinite( value ) )
		.map( ( result ) => ( { ...result, value: tidy( result.value ) } ) );
}

export interface Arithmetic {
	/** A result that backs the claim or, failing that, the one calculation that the claim can be about. */
	verdict?: Verdict;
	results: Result[];
}

export function derive( inquiry: Inquiry ): Arithmetic {
	const results = resultsOf( inquiry );
	for ( const claim of readingsOf( inquiry.claim ) ) {
		const reading = { ...inquiry, claim };
		const backing = (
			claim === inquiry.claim ? results : resultsOf( reading )
		).find( ( result ) => backs( result, claim ) );
		if ( backing ) {
			return { verdict: verdictOn( backing, reading, true ), results };
		}
	}
	const [ only, ...others ] = results.filter( ( { isMeant } ) => isMeant );
	const isSettled =
		only && others.every( ( { value } ) => value === only.value );
	return {
		verdict: isSettled ? verdictOn( only, inquiry, false ) : undefined,
		results,
	};
}
