import { useEffect, useReducer, useState } from '@wordpress/element';
import type { Client } from '../api/client.ts';
import { type Draft, storedMarkup } from '../article/draft.ts';
import { setTitle } from '../article/edits.ts';
import { markupOf, readMarkup } from '../article/markup.ts';
import type { Style } from '../contract.ts';
import { type Card, type CardAction, cardsReducer } from './cards.ts';
import { loadShortlist, saveShortlist } from './shortlist.ts';
import { useCardChecks } from './use-card-checks.ts';
import { useFeedback } from './use-feedback.ts';
import { type Suggesting, useSuggesting } from './use-suggesting.ts';

export interface Options {
	style: Style | 'any';
	maxLength?: number;
}

export interface Suggestions extends Suggesting {
	cards: Card[];
	dispatch: ( action: CardAction ) => void;
	options: Options;
	setOptions: ( options: Options ) => void;
	original?: string;
	apply: ( card: Card ) => void;
	revert: () => void;
}

/** Held above the sidebar, whose content is unmounted when it closes. */
export function useSuggestions(
	client: Client,
	postId: number,
	draft: Draft
): Suggestions {
	const [ saved ] = useState( () => loadShortlist( postId ) );
	const [ original, setOriginal ] = useState( saved.original );
	const [ options, setOptions ] = useState< Options >( { style: 'any' } );
	const [ cards, dispatch ] = useReducer(
		cardsReducer,
		saved.pins.map( ( pin, id ) => ( { ...pin, id, isPinned: true } ) )
	);
	useCardChecks( client, cards, !! draft.body.trim(), dispatch );

	useEffect( () => {
		const pins = cards
			.filter( ( { isPinned } ) => isPinned )
			.map( ( { headline, suggested, style } ) => ( {
				headline,
				suggested,
				style,
			} ) );
		saveShortlist( postId, { pins, original } );
	}, [ postId, cards, original ] );

	const suggesting = useSuggesting( client, dispatch );
	const reportUse = useFeedback(
		client,
		cards,
		suggesting.run.state === 'running'
	);

	return {
		...suggesting,
		cards,
		dispatch,
		options,
		setOptions,
		original,
		apply( card ) {
			const own = original ?? storedMarkup( 'title' );
			setOriginal( own );
			setTitle( markupOf( card.headline ) );
			reportUse( card, readMarkup( own ).text );
		},
		revert() {
			setTitle( original ?? '' );
			setOriginal( undefined );
		},
	};
}
