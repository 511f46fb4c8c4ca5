import { subscribe } from '@wordpress/data';
import { useEffect } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { act, isSaving, read, refusal } from './post-store.ts';
import type { Ruling } from './ruling.ts';

const NOTICE = 'honest-headlines-gate';

function warningOf( ruling: Ruling, isAfterSave: boolean ): string | false {
	if ( ruling.hasHeldEdit ) {
		return __(
			'An edit to this post is held for the fact-check desk.',
			'honest-headlines'
		);
	}
	const { status } = read( 'core/editor' ).getCurrentPost();
	if ( ! isAfterSave || ! [ 'publish', 'future' ].includes( status ) ) {
		return false;
	}
	return ruling.warnings.length > 0
		? __( 'This post has open findings.', 'honest-headlines' )
		: ruling.gap || false;
}

/** The pre-publish panel can be turned off, and a live post has none. */
function warn( ruling: Ruling | undefined, isAfterSave: boolean ): void {
	const warning = ruling && warningOf( ruling, isAfterSave );
	if ( warning ) {
		const label = __( 'See why', 'honest-headlines' );
		act( 'core/notices' ).createWarningNotice( warning, {
			id: NOTICE,
			actions: [ { label, url: ruling.url } ],
		} );
	}
}

function recoverFromRefusal(): void {
	const editor = read( 'core/editor' );
	const { status } = editor.getCurrentPost();
	// The editor keeps the refused status among its edits, and "Save draft" would try to publish again.
	if ( refusal() === 'held' ) {
		act( 'core/editor' ).editPost(
			{ status: status === 'auto-draft' ? 'draft' : status },
			{ undoIgnore: true }
		);
	}
	if ( ! editor.isPublishSidebarOpened() ) {
		act( 'core/edit-post' )?.openGeneralSidebar(
			'honest-headlines/sidebar'
		);
	}
}

/** Asks the gate when the editor opens and after each save. It never locks saving, which would stop drafts too. */
export function useSaveOutcome(
	ask: () => Promise< Ruling | undefined >
): void {
	useEffect( () => {
		void ask().then( ( ruling ) => warn( ruling, false ) );
		let wasSaving = false;
		return subscribe( () => {
			const hasEnded = wasSaving && ! isSaving();
			wasSaving = isSaving();
			if ( ! hasEnded ) {
				return;
			}
			act( 'core/notices' ).removeNotice( NOTICE );
			if ( refusal() ) {
				recoverFromRefusal();
				void ask();
			} else {
				void ask().then( ( ruling ) => warn( ruling, true ) );
			}
		} );
	}, [ ask ] );
}
