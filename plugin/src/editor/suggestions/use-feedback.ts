import { useCallback, useEffect, useRef } from '@wordpress/element';
import type { Client, Feedback } from '../api/client.ts';
import { useQueue } from '../api/use-queue.ts';
import type { Card } from './cards.ts';

// The server's limit.
const LONGEST_HEADLINE = 500;

/** Tells WordPress which suggestions were offered, and returns the way to say that one was used. */
export function useFeedback(
	client: Client,
	cards: Card[],
	isSuggesting: boolean
): ( card: Card, replaced: string ) => void {
	const enqueue = useQueue();
	const told = useRef( new Set< string >() );

	const tell = useCallback(
		( use: Omit< Feedback, 'shown' > = {} ): void => {
			const shown = cards.flatMap( ( { suggested } ) =>
				suggested && ! told.current.has( suggested ) ? suggested : []
			);
			if ( ! shown.length && ! use.applied ) {
				return;
			}
			shown.forEach( ( headline ) => told.current.add( headline ) );
			enqueue( () =>
				client.feedback( { shown, ...use } ).then(
					() => {},
					// An editor can do nothing about it. These go again with the next.
					() => shown.forEach( ( one ) => told.current.delete( one ) )
				)
			);
		},
		[ cards, client, enqueue ]
	);

	useEffect( () => {
		if ( ! isSuggesting ) {
			tell();
		}
	}, [ isSuggesting, tell ] );

	return ( { suggested }, replaced ) =>
		tell( {
			applied: suggested,
			replaced:
				replaced.trim() && replaced.length <= LONGEST_HEADLINE
					? replaced
					: undefined,
		} );
}
