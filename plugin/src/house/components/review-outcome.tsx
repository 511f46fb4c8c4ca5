import { Notice } from '@wordpress/components';
import { keptText, shortfallText } from '../data-text.ts';
import type { Review } from '../use-review.ts';
import { DroppedPosts } from './dropped-posts.tsx';
import { ProblemNotice } from './problem-notice.tsx';

export function ReviewOutcome( {
	review,
}: {
	review: Review;
} ): JSX.Element | null {
	if ( review.state === 'failed' ) {
		return <ProblemNotice problem={ review.problem } />;
	}
	if ( review.state !== 'done' ) {
		return null;
	}
	const { data } = review;
	return (
		<>
			<Notice
				status={ data.problem ? 'warning' : 'success' }
				isDismissible={ false }
			>
				{ data.problem ? shortfallText( data ) : keptText( data ) }
			</Notice>
			<DroppedPosts data={ data } />
		</>
	);
}
