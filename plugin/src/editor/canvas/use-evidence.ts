import { useEffect, useMemo, useState } from '@wordpress/element';
import type { Draft } from '../article/draft.ts';
import type { Quote } from '../article/relocate.ts';
import { type Place, placeOf } from './locate.ts';
import { scrollTo } from './scroll-to.ts';
import { useHighlight } from './use-highlight.ts';

export interface Evidence {
	shown: Quote[];
	/** Highlights the quotes, and scrolls to the first. */
	show: ( quotes: Quote[] ) => void;
}

const NONE: Quote[] = [];

function placesOf( draft: Draft, quotes: Quote[] ): Place[] {
	return quotes.flatMap( ( quote ) => placeOf( draft, 'body', quote ) ?? [] );
}

/** The highlight lasts until the next click or typing on the canvas. */
export function useEvidence( canvas: Document, draft: Draft ): Evidence {
	const [ shown, highlight ] = useState( NONE );
	useEffect( () => {
		const listening = new AbortController();
		for ( const type of [ 'click', 'input' ] ) {
			canvas.addEventListener( type, () => highlight( NONE ), {
				capture: true,
				signal: listening.signal,
			} );
		}
		return () => listening.abort();
	}, [ canvas ] );
	useHighlight(
		canvas,
		'honest-headlines-evidence',
		useMemo( () => placesOf( draft, shown ), [ draft, shown ] )
	);

	const show = ( quotes: Quote[] ): void => {
		highlight( quotes );
		const [ first ] = placesOf( draft, quotes );
		if ( first ) {
			scrollTo( canvas, first );
		}
	};
	return { shown, show };
}
