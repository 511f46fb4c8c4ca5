import { Notice } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { Problem } from '../../editor/api/problem.ts';
import { needsAdministrator } from '../../editor/checking/problem-text.ts';

/** PHP has put the cause and the remedy into the message. */
export function ProblemNotice( {
	problem,
	settingsUrl,
}: {
	problem: Problem;
	settingsUrl?: string;
} ): JSX.Element {
	const isSetting =
		needsAdministrator( problem ) ||
		problem.code.endsWith( '_training_token' );
	return (
		<Notice
			status={ problem.code === 'no_training_token' ? 'info' : 'error' }
			isDismissible={ false }
			actions={
				settingsUrl && isSetting
					? [
							{
								label: __( 'Settings', 'honest-headlines' ),
								url: settingsUrl,
							},
					  ]
					: []
			}
		>
			{ problem.message ||
				__( 'Something went wrong.', 'honest-headlines' ) }
		</Notice>
	);
}
