import { __, sprintf } from '@wordpress/i18n';
import type { DataSummary, DropReason } from './contract.ts';
import { languageText, numberText } from './format.ts';

/** A newer server's reason is shown as its code. */
export function dropText( reason: DropReason ): string {
	const texts: Record< DropReason, string > = {
		unreadable: __( 'No title or text, or unreadable', 'honest-headlines' ),
		unpublished: __( 'Private, or not published', 'honest-headlines' ),
		protected: __( 'Password-protected', 'honest-headlines' ),
		type: __( 'Another post type', 'honest-headlines' ),
		section: __( 'Another section', 'honest-headlines' ),
		date: __( 'Outside the dates', 'honest-headlines' ),
		short: __( 'Too short', 'honest-headlines' ),
		language: __( 'Another language', 'honest-headlines' ),
		duplicate: __( 'Duplicate', 'honest-headlines' ),
		numbers: __(
			'A number in the headline fails its check',
			'honest-headlines'
		),
		surplus: __(
			'Older than the newest that a run can use',
			'honest-headlines'
		),
	};
	return texts[ reason ] ?? reason;
}

export function dropDetail(
	reason: DropReason,
	{
		place,
		headline,
		detail,
	}: DataSummary[ 'dropped' ][ number ][ 'examples' ][ number ]
): string {
	// The twin's place would be a line of a file that the site wrote, and nobody has seen.
	if ( reason === 'duplicate' ) {
		return '';
	}
	if ( reason === 'language' && detail ) {
		return languageText( detail );
	}
	return detail ?? ( headline ? '' : place );
}

export function keptText( {
	read,
	kept,
	training,
	heldOut,
}: DataSummary ): string {
	return sprintf(
		/* translators: 1: Posts kept. 2: Posts read. 3: Posts to train on. 4: Posts kept back. */
		__(
			'Posts kept: %1$s of %2$s. To learn from: %3$s. The newest, held out for the report: %4$s.',
			'honest-headlines'
		),
		numberText( kept ),
		numberText( read ),
		numberText( training ),
		numberText( heldOut )
	);
}

export function shortfallText( {
	read,
	kept,
	needed,
	problem = '',
}: DataSummary ): string {
	return kept < needed
		? sprintf(
				/* translators: 1: Posts kept. 2: Posts read. 3: Posts needed. */
				__(
					'Too few posts: %1$s of %2$s can be used, and training needs %3$s. Widen the dates or the sections, or upload a larger archive.',
					'honest-headlines'
				),
				numberText( kept ),
				numberText( read ),
				numberText( needed )
		  )
		: problem;
}
