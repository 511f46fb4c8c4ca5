import { nounOf } from '../match/context.ts';
import { convert } from '../match/fit.ts';
import type { Inquiry } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import type { Outcome, Quantity } from '../quantity.ts';
import type { Derivation } from './derivation.ts';
import {
	alike,
	inOneSentence,
	isOperand,
	linkedBy,
	onTopic,
	type Pair,
} from './operands.ts';

const MOST_TERMS = 6;
const LONGEST_LINK = { en: 90, zh: 24 };
const CASUALTIES: ( Outcome | undefined )[] = [ 'dead', 'injured', 'missing' ];

function mayAddTo( claim: Quantity, term: Quantity ): boolean {
	const isAPerson =
		term.standing === 'implied' && ! term.unit && term.value > 0;
	const fitsOutcome =
		! claim.outcome ||
		! term.outcome ||
		claim.outcome === term.outcome ||
		( claim.outcome === 'casualty' && CASUALTIES.includes( term.outcome ) );
	return (
		( isOperand( term ) || isAPerson ) &&
		alike( claim, term ) &&
		fitsOutcome &&
		! term.range &&
		term.role !== 'start' &&
		! (
			( term.direction || claim.direction ) &&
			term.unit?.dimension === 'percent'
		)
	);
}

function listedTogether( pair: Pair, { claim, article }: Inquiry ): boolean {
	const [ first, second ] = pair;
	const gap = second.extent.start - first.extent.end;
	if ( inOneSentence( pair ) ) {
		return (
			gap <= LONGEST_LINK[ article.lang ] &&
			linkedBy( article.words.cues.addition, pair, article )
		);
	}
	// Across a full stop, only the same thing is added to.
	const sameThing = claim.outcome
		? pair.every( ( { outcome } ) => outcome )
		: claim.unit !== undefined ||
		  pair.every(
				( term ) => term.counted && nounOf( term ) === nounOf( claim )
		  );
	return (
		sameThing &&
		gap <= 2 * LONGEST_LINK[ article.lang ] &&
		( ! claim.unit ||
			/\b(?:another|further|additional|extra|also)\b|另|再|追加/.test(
				article.folded.slice( first.extent.end, second.extent.start )
			) )
	);
}

/** Runs of figures that are listed together: "3 seriously and 14 slightly injured". */
export const sum: Derivation = ( inquiry ) => {
	const { claim, pool } = inquiry;
	const terms =
		claim.kind === 'amount'
			? pool.filter( ( term ) => mayAddTo( claim, term ) )
			: [];
	const joins = terms.map(
		( term, place ) =>
			place > 0 &&
			listedTogether( [ terms[ place - 1 ] ?? term, term ], inquiry )
	);
	return terms.flatMap( ( _, first ) => {
		const runs: Quantity[][] = [];
		for (
			let last = first + 1;
			joins[ last ] && last < first + MOST_TERMS;
			last++
		) {
			runs.push( terms.slice( first, last + 1 ) );
		}
		return runs
			.filter( ( run ) => onTopic( run, inquiry ) )
			.map( ( operands ) => ( {
				value: operands.reduce(
					( total, term ) =>
						total + convert( term.value, term.unit, claim.unit ),
					0
				),
				operands,
				explain: ( total: string ) =>
					message(
						'sum',
						operands
							.map( ( term ) =>
								term.standing === 'implied'
									? term.value
									: term.text
							)
							.join( ' + ' ),
						total
					),
				isMeant:
					claim.outcome !== undefined &&
					operands.every( ( { outcome } ) => outcome ) &&
					operands.length ===
						terms.filter( ( { outcome } ) => outcome ).length,
			} ) );
	} );
};
