import type { Problem } from '../api/problem.ts';
import type { Answer } from '../checking/answer.ts';
import type { Style } from '../contract.ts';
import type { Verdict } from '../findings/review.ts';

/** A suggested headline. With neither an answer nor a problem, it is being checked. */
export interface Card {
	id: number;
	headline: string;
	/** The headline as the model wrote it, before any edit. */
	suggested?: string;
	style: Style | 'edited';
	isPinned: boolean;
	answer?: Answer;
	problem?: Problem;
}

export type CardAction =
	| { type: 'add'; card: Omit< Card, 'id' > }
	| { type: 'pin'; id: number; isPinned: boolean }
	| { type: 'edit'; id: number; headline: string }
	| { type: 'recheck'; id: number }
	| { type: 'checked'; headline: string; answer?: Answer; problem?: Problem }
	| { type: 'clear' };

/** Cards keep their order, so that none moves while it is being read or clicked. */
export function cardsReducer( cards: Card[], action: CardAction ): Card[] {
	const change = ( id: number, edits: Partial< Card > ): Card[] =>
		cards.map( ( card ) =>
			card.id === id ? { ...card, ...edits } : card
		);
	const unanswered = { answer: undefined, problem: undefined };

	switch ( action.type ) {
		case 'add':
			return cards.some(
				( { headline } ) => headline === action.card.headline
			)
				? cards
				: [
						...cards,
						{ ...action.card, id: ( cards.at( -1 )?.id ?? 0 ) + 1 },
				  ];
		case 'pin':
			return change( action.id, { isPinned: action.isPinned } );
		case 'edit':
			return change( action.id, {
				...unanswered,
				headline: action.headline,
				style: 'edited',
			} );
		case 'recheck':
			return change( action.id, unanswered );
		case 'checked': {
			const { headline, answer, problem } = action;
			return cards.map( ( card ) =>
				card.headline === headline ? { ...card, answer, problem } : card
			);
		}
		case 'clear':
			return cards.filter( ( { isPinned } ) => isPinned );
	}
}

/** The one model behind every answered card. Undefined if they differ, as they do across a promotion. */
export function sharedModel( cards: Card[] ): string | undefined {
	const [ model, ...others ] = new Set(
		cards.flatMap( ( { answer } ) => answer?.check.model ?? [] )
	);
	return others.length ? undefined : model;
}

export function isAwaitingCheck( { answer, problem }: Card ): boolean {
	return ! answer && ! problem;
}

export function cardVerdict( card: Card ): Verdict {
	return isAwaitingCheck( card )
		? 'checking'
		: card.answer?.check.verdict ?? 'unchecked';
}
