import { store as blockEditorStore } from '@wordpress/block-editor';
import { select, subscribe } from '@wordpress/data';
import { useEffect, useState } from '@wordpress/element';
import { type Draft, postBlocks, readDraft, storedMarkup } from './draft.ts';

const PAUSE_MS = { title: 300, rest: 700 };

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
export function useDraft(): { draft: Draft; isTyping: boolean } {
	const [ draft, setDraft ] = useState( readDraft );
	const [ isTyping, setIsTyping ] = useState( false );

	useEffect( () => {
		let seen: unknown[] = [];
		let timer: number | undefined;
		const watch = (): void => {
			const now = sources();
			if ( now.every( ( source, index ) => source === seen[ index ] ) ) {
				return;
			}
			window.clearTimeout( timer );
			timer = window.setTimeout(
				() => {
					setDraft( readDraft() );
					setIsTyping( false );
				},
				now[ 0 ] === seen[ 0 ] ? PAUSE_MS.rest : PAUSE_MS.title
			);
			seen = now;
			setIsTyping( true );
		};
		watch();
		const unsubscribe = subscribe( watch );
		return () => {
			unsubscribe();
			window.clearTimeout( timer );
		};
	}, [] );

	return { draft, isTyping };
}
