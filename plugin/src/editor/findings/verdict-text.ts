import { __, _n, sprintf } from '@wordpress/i18n';
import { textOf } from '../article/relocate.ts';
import { problemText } from '../checking/problem-text.ts';
import { type Review, type Verdict, isInHeadline } from './review.ts';

export function verdictText( verdict: Verdict ): string {
	return {
		'no-title': __( 'Add a title to have it checked', 'honest-headlines' ),
		'no-body': __( 'Write the article first', 'honest-headlines' ),
		checking: __( 'Checking…', 'honest-headlines' ),
		unchecked: __( 'Not checked', 'honest-headlines' ),
		flagged: __( 'Needs a look', 'honest-headlines' ),
		dismissed: __( 'Flagged, then dismissed', 'honest-headlines' ),
		cleared: __( 'Cleared by the desk', 'honest-headlines' ),
		supported: __( 'Supported by the article', 'honest-headlines' ),
	}[ verdict ];
}

/** What a screen reader is told. */
export function reviewText( { verdict, open, problem }: Review ): string {
	const inHeadline = open.filter( isInHeadline );
	const elsewhere = open.length - inHeadline.length;
	return [
		sprintf(
			/* translators: %s: A verdict, such as "Not checked". */
			__( 'Headline: %s.', 'honest-headlines' ),
			verdictText( verdict )
		),
		...inHeadline.map( ( { words, explanation } ) =>
			words ? `${ textOf( words ) }: ${ explanation }` : explanation
		),
		// Without its progress, which would be read out again every few seconds.
		problem && problemText( { ...problem, progress: undefined } ),
		elsewhere &&
			sprintf(
				/* translators: %d: How many numbers. */
				_n(
					'%d number elsewhere in the post needs a look.',
					'%d numbers elsewhere in the post need a look.',
					elsewhere,
					'honest-headlines'
				),
				elsewhere
			),
	]
		.filter( Boolean )
		.join( ' ' );
}
