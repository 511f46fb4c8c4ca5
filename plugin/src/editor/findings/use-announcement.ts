import { speak } from '@wordpress/a11y';
import { useEffect, useRef } from '@wordpress/element';
import type { Review } from './review.ts';
import { reviewText } from './verdict-text.ts';

/** Announces a review once it has settled, and only if it says something new. */
export function useAnnouncement( review: Review ): void {
	const spoken = useRef( '' );
	const { isSettled, verdict } = review;
	const isNews = isSettled && verdict !== 'no-title' && verdict !== 'no-body';
	const text = isNews ? reviewText( review ) : '';

	useEffect( () => {
		if ( text && text !== spoken.current ) {
			spoken.current = text;
			speak( text, 'polite' );
		}
	}, [ text ] );
}
