import { Button, Disabled, ProgressBar } from '@wordpress/components';
import { useRef, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { type Choice, filterOf, scopeOf } from '../choice.ts';
import type { Counts } from '../client.ts';
import type { Config } from '../config.ts';
import type { Overview } from '../contract.ts';
import { numberText } from '../format.ts';
import { type Plan, startJob } from '../start-job.ts';
import { useCounts } from '../use-counts.ts';
import { useReview } from '../use-review.ts';
import { useTask } from '../use-task.ts';
import { ChoiceFields } from './choice-fields.tsx';
import { PlanForm } from './plan-form.tsx';
import { ProblemNotice } from './problem-notice.tsx';
import { ReviewOutcome } from './review-outcome.tsx';

function countText( { posts, withheld }: Counts ): string {
	return sprintf(
		/* translators: 1: A number of posts. 2: Another. */
		__(
			'Posts chosen: %1$s. Private or password-protected, and left out: %2$s.',
			'honest-headlines'
		),
		numberText( posts ),
		numberText( withheld )
	);
}

export function TrainingForm( {
	config,
	overview,
	onStarted,
}: {
	config: Config;
	overview: Overview;
	onStarted: () => Promise< void >;
} ): JSX.Element {
	const [ choice, setChoice ] = useState< Choice >( {
		source: 'site',
		types: config.chosenTypes,
		sections: [],
		from: '',
		to: '',
		fileTypes: 'post',
		fileSections: [],
		language: '',
	} );
	const [ plan, setPlan ] = useState< Plan >( {
		minutes: 30,
		withFeedback: true,
		install: false,
	} );
	const counts = useCounts( choice );
	const { review, start, reset, handOver } = useReview( config );
	const task = useTask();
	const reviewButton = useRef< HTMLButtonElement >( null );
	const isReviewing =
		review.state === 'sending' || review.state === 'reading';
	const isChosen =
		choice.source === 'site' ? choice.types.length > 0 : !! choice.file;
	const canReview = isChosen && ! isReviewing && ! task.running;
	const isReady = review.state === 'done' && ! review.data.problem;

	const train = ( upload: string ): Promise< boolean > =>
		task.run( 'start', async () => {
			const withFeedback = plan.withFeedback && counts?.feedback !== 0;
			await startJob(
				{
					upload,
					filter: filterOf( choice, config.sections ),
					scope:
						choice.source === 'site'
							? scopeOf( choice )
							: undefined,
				},
				{ ...plan, withFeedback },
				config.pieceBytes
			);
			await onStarted();
			handOver();
		} );

	return (
		<div className="honest-headlines-house-stack">
			<form
				className="honest-headlines-house-stack"
				onSubmit={ ( event ) => {
					event.preventDefault();
					if ( canReview ) {
						task.clear();
						void start( choice );
					}
				} }
			>
				<Disabled isDisabled={ !! task.running }>
					<div className="honest-headlines-house-stack">
						<ChoiceFields
							config={ config }
							choice={ choice }
							onChange={ ( change ) => {
								reset();
								setChoice( { ...choice, ...change } );
							} }
						/>
					</div>
				</Disabled>
				<div className="honest-headlines-house-row">
					<Button
						__next40pxDefaultSize
						ref={ reviewButton }
						type="submit"
						variant={ isReady ? 'secondary' : 'primary' }
						isBusy={ isReviewing }
						disabled={ ! canReview }
						accessibleWhenDisabled
					>
						{ __( 'Review the posts', 'honest-headlines' ) }
					</Button>
					{ isReviewing && (
						<ProgressBar
							aria-label={ __(
								'Review the posts',
								'honest-headlines'
							) }
							value={
								review.state === 'sending'
									? 100 * review.share
									: undefined
							}
						/>
					) }
					<span role="status">
						{ review.state === 'sending' &&
							__( 'Sending to the server…', 'honest-headlines' ) }
						{ review.state === 'reading' &&
							__( 'Reading the posts', 'honest-headlines' ) }
						{ ! isReviewing &&
							choice.source === 'site' &&
							counts &&
							countText( counts ) }
					</span>
					{ isReviewing && (
						<Button
							variant="link"
							size="compact"
							onClick={ () => {
								reset();
								reviewButton.current?.focus();
							} }
						>
							{ __( 'Stop', 'honest-headlines' ) }
						</Button>
					) }
				</div>
			</form>
			<ReviewOutcome review={ review } />
			{ isReady && (
				<PlanForm
					plan={ plan }
					overview={ overview }
					feedbackPosts={ counts?.feedback }
					isStarting={ !! task.running }
					onChange={ ( change ) => setPlan( { ...plan, ...change } ) }
					onSubmit={ () => void train( review.upload ) }
				/>
			) }
			{ task.problem && <ProblemNotice problem={ task.problem } /> }
		</div>
	);
}
