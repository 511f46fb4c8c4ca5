import type { Card } from './cards.ts';

/** What survives a reload. It is kept for the tab alone, so that a shared computer keeps no unpublished headline. */
export interface Shortlist {
	pins: Pick< Card, 'headline' | 'suggested' | 'style' >[];
	/** The title's markup before a suggestion first replaced it. */
	original?: string;
}

// The sites of a network can share an origin, and post IDs too.
function keyOf( postId: number ): string {
	const admin = window.location.pathname.replace( /[^/]*$/, '' );
	return `honest-headlines:v1:${ admin }:${ postId }`;
}

export function loadShortlist( postId: number ): Shortlist {
	try {
		const { pins, original } = JSON.parse(
			window.sessionStorage.getItem( keyOf( postId ) ) ?? '{}'
		);
		return { pins: Array.isArray( pins ) ? pins : [], original };
	} catch {
		return { pins: [] };
	}
}

export function saveShortlist( postId: number, shortlist: Shortlist ): void {
	try {
		window.sessionStorage.setItem(
			keyOf( postId ),
			JSON.stringify( shortlist )
		);
	} catch {
		// Storage is full or turned off. The shortlist still lasts until the page is left.
	}
}
