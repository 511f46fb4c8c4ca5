import { __, sprintf } from '@wordpress/i18n';
import type { Job, Stage } from './contract.ts';
import { minutesText } from './format.ts';

export function stageText( stage: Stage ): string {
	const texts: Record< Stage, string > = {
		setup: __( 'Setting up', 'honest-headlines' ),
		data: __( 'Reading the posts', 'honest-headlines' ),
		ranker: __(
			'Learning what editors and readers choose',
			'honest-headlines'
		),
		checker: __( 'Learning from the desk', 'honest-headlines' ),
		likelihood: __( 'Learning the house style', 'honest-headlines' ),
		rewards: __( 'Practising faithful headlines', 'honest-headlines' ),
		report: __( 'Comparing with the live model', 'honest-headlines' ),
	};
	return texts[ stage ] ?? stage;
}

export function timeLeftText( { secondsLeft, stage }: Job ): string {
	// An installation is outside the budget, and takes as long as the network does.
	if ( stage === 'setup' ) {
		return '';
	}
	// The last steps and a short report are made even when the budget is spent.
	if ( secondsLeft === 0 ) {
		return __( 'The time is up. Finishing…', 'honest-headlines' );
	}
	return secondsLeft < 60
		? __( 'Less than a minute left', 'honest-headlines' )
		: sprintf(
				/* translators: %s: A length of time, such as "12 minutes". */
				__( 'About %s left', 'honest-headlines' ),
				minutesText( Math.round( secondsLeft / 60 ) )
		  );
}

type Note = Job[ 'notes' ][ number ];

/** Such a note says what the model did not learn from, so it still matters when the job is done. */
export function isAboutResult( { code }: Note ): boolean {
	return [ 'skipped_rows', 'skipped_stage', 'undone' ].includes( code );
}

export function noteText( { code, message }: Note ): string {
	switch ( code ) {
		case 'python_setup':
			return __(
				'The server installs its training software first. That time is not part of the budget.',
				'honest-headlines'
			);
		case 'resumed':
			return __(
				'Training was interrupted, and went on from where it had last saved.',
				'honest-headlines'
			);
		default:
			return message;
	}
}

/** What to do about it. The server's own words follow, for the details. */
export function failureText( code?: string ): string {
	switch ( code ) {
		case 'disk_full':
			return __(
				'The server’s disk is full. Free some space, and train again.',
				'honest-headlines'
			);
		case 'too_little_data':
			return __(
				'Too few posts could be used. Choose more, and train again.',
				'honest-headlines'
			);
		case 'models_not_ready':
			return __(
				'The server’s default models are not ready. Train again when they have been downloaded.',
				'honest-headlines'
			);
		case 'invalid_input':
		case 'invalid_json':
		case 'unsupported_file':
		case 'broken_file':
		case 'empty_file':
			return __(
				'A file could not be used. Correct it, and train again.',
				'honest-headlines'
			);
		default:
			return __(
				'The server had a fault. Train again; if it fails again, give these details to whoever runs the server.',
				'honest-headlines'
			);
	}
}
