import { useRef, useState } from '@wordpress/element';
import type { Desk } from '../desk/use-notes.ts';
import type { Review } from '../findings/review.ts';
import type { Suggestions } from '../suggestions/use-suggestions.ts';
import { DeskPanel } from './desk-panel.tsx';
import { ReviewPanel } from './review-panel.tsx';
import { SuggestionsPanel } from './suggestions-panel.tsx';

/**
 * Using a suggestion changes the review above it. From a click on a card until the pointer or the focus
 * leaves the suggestions, the review keeps its height, so that no card moves under the pointer.
 */
export function Sidebar( {
	review,
	desk,
	suggestions,
	onRetry,
}: {
	review: Review;
	desk: Desk;
	suggestions: Suggestions;
	onRetry: () => void;
} ): JSX.Element {
	const top = useRef< HTMLDivElement >( null );
	const [ height, setHeight ] = useState< number >();
	const release = (): void => setHeight( undefined );

	return (
		<>
			<div
				ref={ top }
				className="honest-headlines-review"
				style={ { height } }
			>
				<ReviewPanel review={ review } onRetry={ onRetry } />
				<DeskPanel desk={ desk } review={ review } />
			</div>
			<div
				onPointerUp={ ( { target } ) => {
					if (
						( target as Element ).closest(
							'.honest-headlines-card'
						)
					) {
						setHeight(
							top.current?.getBoundingClientRect().height
						);
					}
				} }
				onPointerLeave={ release }
				onBlur={ ( { currentTarget, relatedTarget } ) => {
					if ( ! currentTarget.contains( relatedTarget ) ) {
						release();
					}
				} }
			>
				<SuggestionsPanel suggestions={ suggestions } />
			</div>
		</>
	);
}
