import { Notice } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { Overview } from '../contract.ts';
import { timeText } from '../format.ts';
import { failureText, isAboutResult } from '../job-text.ts';
import { JobNotes } from './job-notes.tsx';

/** How the latest job ended. A success is shown until its model has been promoted or deleted. */
export function JobOutcome( {
	overview: { job, models },
	onOpen,
}: {
	overview: Overview;
	onOpen: ( id: string ) => void;
} ): JSX.Element | null {
	const card = models.find( ( { id } ) => id === job?.model );
	if ( job?.state === 'done' && card && ! card.promotions.length ) {
		return (
			<>
				<Notice
					status="success"
					isDismissible={ false }
					actions={ [
						{
							label: __( 'See the report', 'honest-headlines' ),
							variant: 'primary',
							onClick: () => onOpen( card.id ),
						},
					] }
				>
					{ __(
						'Training has finished. The new model is not live yet.',
						'honest-headlines'
					) }
				</Notice>
				<JobNotes notes={ job.notes.filter( isAboutResult ) } />
			</>
		);
	}
	if ( job?.state === 'cancelled' ) {
		return (
			<Notice status="info" isDismissible={ false }>
				{ __(
					'The last training was cancelled. The live model has not changed.',
					'honest-headlines'
				) }
			</Notice>
		);
	}
	if ( job?.state === 'failed' ) {
		return (
			<Notice status="error" isDismissible={ false }>
				<p>
					{ sprintf(
						/* translators: %s: A date and time. */
						__(
							'Training failed (%s). The live model has not changed.',
							'honest-headlines'
						),
						timeText( job.ended ?? job.started )
					) }{ ' ' }
					{ failureText( job.error?.code ) }
				</p>
				<p className="honest-headlines-house-cause">
					{ job.error?.message }
				</p>
			</Notice>
		);
	}
	return null;
}
