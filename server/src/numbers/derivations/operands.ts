import { contextOf, nounOf, says, shared } from '../match/context.ts';
import { convert } from '../match/fit.ts';
import type { Inquiry } from '../match/inquiry.ts';
import { sameCurrency } from '../mistakes/wrong-currency.ts';
import { measureOf, type Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import type { WordList } from '../words/phrases.ts';

export type Pair = [ Quantity, Quantity ];

/** How many amounts may stand between two that belong together. */
const MOST_BETWEEN = 2;
const FARTHEST = { en: 160, zh: 50 };

export function isOperand( { kind, form, standing }: Quantity ): boolean {
	return kind === 'amount' && form !== 'vague' && standing !== 'implied';
}

/** Amounts that stand close together, in order. */
export function neighbours(
	quantities: Quantity[],
	{ lang }: Passage
): Pair[] {
	const amounts = quantities.filter( isOperand );
	return amounts.flatMap( ( first, place ) =>
		amounts
			.slice( place + 1, place + 2 + MOST_BETWEEN )
			.filter(
				( second ) =>
					second.span.start - first.span.end <= FARTHEST[ lang ]
			)
			.map( ( second ): Pair => [ first, second ] )
	);
}

export function alike( a: Quantity, b: Quantity ): boolean {
	return measureOf( a ) === measureOf( b ) && sameCurrency( a, b );
}

export function inOneSentence( [ a, b ]: Pair ): boolean {
	return a.sentence.start === b.sentence.start;
}

export function linkedBy(
	words: WordList,
	[ a, b ]: Pair,
	{ folded }: Passage
): boolean {
	return (
		words.within( folded, { start: a.extent.end, end: b.extent.start } )
			.length > 0
	);
}

/** Whether the claim speaks of what any of these figures' sentences speak of. */
export function onTopic(
	operands: Quantity[],
	{ claim, passage, article }: Inquiry
): boolean {
	const { terms } = contextOf( claim, passage );
	const opening = article.sentences[ 0 ]?.start;
	return operands.some(
		( operand ) =>
			operand.sentence.start === opening ||
			shared( terms, contextOf( operand, article ).terms ) > 0
	);
}

/** One thing measured twice. */
export interface Move {
	from: Quantity;
	to: Quantity;
	/** `to` in the unit of `from`. */
	end: number;
	/** The text says which came first. */
	isOrdered: boolean;
}

function isCompared( pair: Pair, passage: Passage ): boolean {
	const [ first, second ] = pair;
	const { comparison } = passage.words.cues;
	const sameNoun =
		first.unit !== undefined ||
		! second.counted ||
		nounOf( first ) === nounOf( second );
	if ( ! inOneSentence( pair ) ) {
		return (
			sameNoun &&
			( says( comparison, second, passage ) ||
				says( comparison, first, passage ) )
		);
	}
	const isMargin =
		measureOf( first ) === 'percent' ||
		/^ (?:[a-z]+ )?to $/.test(
			passage.folded.slice( first.extent.end, second.extent.start )
		);
	return (
		isMargin ||
		( sameNoun && says( comparison, first, passage ) ) ||
		( first.unit === undefined &&
			first.counted !== '' &&
			nounOf( first ) === nounOf( second ) )
	);
}

export function movesIn( quantities: Quantity[], passage: Passage ): Move[] {
	return neighbours( quantities, passage ).flatMap( ( pair ) => {
		const [ first, second ] = pair;
		const starts = pair.filter( ( { role } ) => role === 'start' );
		if (
			! alike( first, second ) ||
			starts.length > 1 ||
			first.outcome !== ( second.outcome ?? first.outcome ) ||
			pair.some(
				( { role, range } ) =>
					role === 'change' || ( range && ! starts.length )
			)
		) {
			return [];
		}
		const isOrdered = starts.length === 1 && inOneSentence( pair );
		const [ from, to ] = starts[ 0 ] === first ? pair : [ second, first ];
		return isOrdered || isCompared( pair, passage )
			? [
					{
						from,
						to,
						end: convert( to.value, to.unit, from.unit ),
						isOrdered,
					},
			  ]
			: [];
	} );
}

/** The moves that go the way the claim says, turned round where the text gives no order. */
export function movesFor(
	inquiry: Inquiry,
	direction = inquiry.claim.direction
): Move[] {
	return movesIn( inquiry.pool, inquiry.article )
		.filter( ( { from, to } ) => onTopic( [ from, to ], inquiry ) )
		.flatMap( ( move ) => {
			const { from, to, end, isOrdered } = move;
			if (
				! direction ||
				direction === ( end > from.value ? 'up' : 'down' )
			) {
				return [ move ];
			}
			return isOrdered
				? []
				: [
						{
							from: to,
							to: from,
							end: convert( from.value, from.unit, to.unit ),
							isOrdered,
						},
				  ];
		} );
}
