import { Button, ProgressBar } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { client } from '../client.ts';
import type { Job } from '../contract.ts';
import { stageText, timeLeftText } from '../job-text.ts';
import { curvesOf } from '../loss-curves.ts';
import { useTask } from '../use-task.ts';
import { ConfirmDialog } from './confirm-dialog.tsx';
import { JobNotes } from './job-notes.tsx';
import { LossChart } from './loss-chart.tsx';
import { ProblemNotice } from './problem-notice.tsx';

export function JobProgress( {
	job,
	onCancelled,
}: {
	job: Job;
	onCancelled: () => Promise< void >;
} ): JSX.Element {
	const [ isAsking, setIsAsking ] = useState( false );
	const { running, problem, run } = useTask();
	const isInterrupted = job.state === 'interrupted';
	const curves = curvesOf( job.losses );
	const cancel = __( 'Cancel training', 'honest-headlines' );

	return (
		<>
			<div className="honest-headlines-house-row is-spread">
				<strong role="status">
					{ isInterrupted
						? __(
								'Interrupted. It will go on from where it last saved.',
								'honest-headlines'
						  )
						: stageText( job.stage ) }
				</strong>
				<span>{ ! isInterrupted && timeLeftText( job ) }</span>
			</div>
			<ProgressBar
				className="honest-headlines-house-bar"
				aria-label={ __( 'Training', 'honest-headlines' ) }
				value={
					job.stage === 'setup'
						? undefined
						: Math.round( 100 * job.share )
				}
			/>
			{ curves.length > 0 && (
				<div className="honest-headlines-house-curves">
					{ curves.map( ( curve ) => (
						<LossChart key={ curve.stage } curve={ curve } />
					) ) }
				</div>
			) }
			<JobNotes notes={ job.notes } />
			{ problem && <ProblemNotice problem={ problem } /> }
			<div className="honest-headlines-house-row">
				<Button
					__next40pxDefaultSize
					variant="secondary"
					isDestructive
					isBusy={ !! running }
					disabled={ !! running }
					accessibleWhenDisabled
					onClick={ () => setIsAsking( true ) }
				>
					{ cancel }
				</Button>
				<span className="honest-headlines-house-detail">
					{ __(
						'Training goes on if you close this page.',
						'honest-headlines'
					) }
				</span>
			</div>
			{ isAsking && (
				<ConfirmDialog
					action={ cancel }
					text={ __(
						'What it has learned so far will be lost.',
						'honest-headlines'
					) }
					onAnswer={ ( isConfirmed ) => {
						setIsAsking( false );
						if ( isConfirmed ) {
							void run( 'cancel', () =>
								client.cancel( job.id ).then( onCancelled )
							);
						}
					} }
				/>
			) }
		</>
	);
}
