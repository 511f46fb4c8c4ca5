import {
	Button,
	CheckboxControl,
	Notice,
	TextControl,
} from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Overview } from '../contract.ts';
import { numberText } from '../format.ts';
import type { Plan } from '../start-job.ts';
import { FileField } from './file-field.tsx';

// The server's limits.
const MINUTES = { min: 0.1, max: 1_440 };

export function PlanForm( {
	plan,
	overview: { python, busy },
	feedbackPosts,
	isStarting,
	onChange,
	onSubmit,
}: {
	plan: Plan;
	overview: Overview;
	feedbackPosts?: number;
	isStarting: boolean;
	onChange: ( change: Partial< Plan > ) => void;
	onSubmit: () => void;
} ): JSX.Element {
	const [ typed, setTyped ] = useState( String( plan.minutes || '' ) );
	const canStart = ! busy && ! isStarting && ( python.ready || plan.install );

	return (
		<form
			className="honest-headlines-house-stack honest-headlines-house-plan"
			onSubmit={ ( event ) => {
				event.preventDefault();
				if ( canStart ) {
					onSubmit();
				}
			} }
		>
			<CheckboxControl
				__nextHasNoMarginBottom
				label={ __(
					'Learn from editors’ choices and the desk’s decisions',
					'honest-headlines'
				) }
				help={
					feedbackPosts !== undefined &&
					sprintf(
						/* translators: %s: A number of posts. */
						__(
							'Published posts that have any: %s',
							'honest-headlines'
						),
						numberText( feedbackPosts )
					)
				}
				checked={ plan.withFeedback }
				onChange={ ( withFeedback ) => onChange( { withFeedback } ) }
			/>
			<FileField
				legend={ __( 'Click tests (optional)', 'honest-headlines' ) }
				help={ __(
					'A CSV file with the columns test, headline, impressions and clicks.',
					'honest-headlines'
				) }
				accept=".csv,.tsv,.txt"
				file={ plan.clicks }
				onChange={ ( clicks ) => onChange( { clicks } ) }
			/>
			<TextControl
				__next40pxDefaultSize
				__nextHasNoMarginBottom
				type="number"
				required
				{ ...MINUTES }
				step="any"
				label={ __( 'Time budget, in minutes', 'honest-headlines' ) }
				help={ __(
					'More time learns more. Editors are served first meanwhile.',
					'honest-headlines'
				) }
				value={ typed }
				onChange={ ( value ) => {
					setTyped( value );
					onChange( { minutes: Number( value ) } );
				} }
			/>
			{ ! python.ready && (
				<CheckboxControl
					__nextHasNoMarginBottom
					label={ sprintf(
						/* translators: %s: A size in gigabytes. */
						__(
							'Install the training software on the server (about %s GB)',
							'honest-headlines'
						),
						numberText( python.gigabytes )
					) }
					help={ __(
						'Needed once. The server downloads PyTorch into a Python environment of its own.',
						'honest-headlines'
					) }
					checked={ plan.install }
					onChange={ ( install ) => onChange( { install } ) }
				/>
			) }
			{ busy && (
				<Notice status="info" isDismissible={ false }>
					{ __(
						'Another site is training on this server. You can start when it has finished.',
						'honest-headlines'
					) }
				</Notice>
			) }
			<div>
				<Button
					__next40pxDefaultSize
					type="submit"
					variant="primary"
					isBusy={ isStarting }
					disabled={ ! canStart }
					accessibleWhenDisabled
				>
					{ __( 'Start training', 'honest-headlines' ) }
				</Button>
			</div>
		</form>
	);
}
