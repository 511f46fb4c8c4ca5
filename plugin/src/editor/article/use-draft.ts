import { store as blockEditorStore } from '@wordpress/block-editor';
import { select, subscribe } from '@wordpress/data';
import { useEffect, useState } from '@wordpress/element';
import {
	type Draft,
	type Field,
	postBlocks,
	readDraft,
	storedMarkup,
} from './draft.ts';

const PAUSE_MS = { title: 300, rest: 700 };

const FIELD_OF_SOURCE: Field[] = [ 'headline', 'excerpt', 'body', 'body' ];

// Each of these keeps its identity until it changes, so a keystroke costs four comparisons.
function sources(): unknown[] {
	return [
		storedMarkup( 'title' ),
		storedMarkup( 'excerpt' ),
		postBlocks(),
		// Changes when a synced pattern has loaded.
		select( blockEditorStore ).getClientIdsWithDescendants(),
	];
}

/** The draft as of the last pause in typing. */
export function useDraft(): { draft: Draft; typingIn: Field[] } {
	const [ draft, setDraft ] = useState( readDraft );
	const [ typingIn, setTypingIn ] = useState< Field[] >( [] );

	useEffect( () => {
		let seen: unknown[] = [];
		let timer: number | undefined;
		const watch = (): void => {
			const now = sources();
			const changed = FIELD_OF_SOURCE.filter(
				( _, index ) => now[ index ] !== seen[ index ]
			);
			if ( ! changed.length ) {
				return;
			}
			window.clearTimeout( timer );
			timer = window.setTimeout(
				() => {
					setDraft( readDraft() );
					setTypingIn( [] );
				},
				changed.includes( 'headline' ) ? PAUSE_MS.title : PAUSE_MS.rest
			);
			seen = now;
			// The same list again costs no render.
			setTypingIn( ( fields ) =>
				changed.every( ( field ) => fields.includes( field ) )
					? fields
					: [ ...fields, ...changed ]
			);
		};
		watch();
		const unsubscribe = subscribe( watch );
		return () => {
			unsubscribe();
			window.clearTimeout( timer );
		};
	}, [] );

	return { draft, typingIn };
}
