import { useEffect, useState } from '@wordpress/element';
import type { Client } from '../api/client.ts';
import { patiently } from '../api/patiently.ts';
import { problemOf } from '../api/problem.ts';
import { readDraft } from '../article/draft.ts';
import { gapIn } from '../checking/answer.ts';
import { type Card, type CardAction, isAwaitingCheck } from './cards.ts';

/** Checks edited and restored cards, one at a time. */
export function useCardChecks(
	client: Client,
	cards: Card[],
	hasBody: boolean,
	dispatch: ( action: CardAction ) => void
): void {
	const [ isBusy, setIsBusy ] = useState( false );
	const headline = cards.find( isAwaitingCheck )?.headline;

	useEffect( () => {
		if ( isBusy || ! hasBody || headline === undefined ) {
			return;
		}
		setIsBusy( true );
		const copy = { ...readDraft(), headline };
		void patiently( () =>
			client.check( { headline, body: copy.body, asides: copy.asides } )
		)
			.then(
				// The body's own findings belong to the review, not to a card.
				( { bodyNumbers, ...check } ) => ( {
					answer: { copy, check },
					problem: gapIn( check ),
				} ),
				( error ) => ( { problem: problemOf( error ) } )
			)
			.then( ( outcome ) => {
				dispatch( { type: 'checked', headline, ...outcome } );
				setIsBusy( false );
			} );
	}, [ client, dispatch, hasBody, headline, isBusy ] );
}
