import { __ } from '@wordpress/i18n';
import { explanationOf } from '../editor/findings/explanation.ts';
import { type Choice, type Row, type SourceName, sourceBehind } from './row.ts';

export function statusText( row: Row ): string {
	const hasSource = !! sourceBehind( row );
	return {
		supported: hasSource
			? __( 'Matches a source', 'honest-headlines' )
			: __( 'Matches the article', 'honest-headlines' ),
		conflict: hasSource
			? __( 'Differs from a source', 'honest-headlines' )
			: __( 'Differs from the article', 'honest-headlines' ),
		missing: __( 'Not in the article', 'honest-headlines' ),
		unchecked: __( 'Not checked', 'honest-headlines' ),
		flagged:
			row.kind === 'teaser'
				? __( 'Bait', 'honest-headlines' )
				: __( 'Needs a look', 'honest-headlines' ),
	}[ row.status ];
}

export function choiceText( choice: Choice ): string {
	return {
		verified: __( 'Verified', 'honest-headlines' ),
		wrong: __( 'Wrong', 'honest-headlines' ),
		false_alarm: __( 'False alarm', 'honest-headlines' ),
		reopened: __( 'Reopened', 'honest-headlines' ),
	}[ choice ];
}

export function sourceText( { name }: SourceName ): string {
	return name ?? __( 'A source that was removed', 'honest-headlines' );
}

/** Reasons are shown one by one, each beside its words. */
export function rowExplanation( {
	message,
	explanation,
	reasons,
}: Row ): string {
	if ( reasons.length ) {
		return __( 'Not supported by the article.', 'honest-headlines' );
	}
	return message ? explanationOf( { message, explanation } ) : explanation;
}
