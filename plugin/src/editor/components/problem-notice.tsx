import { Button, ExternalLink, Notice } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { Problem } from '../api/problem.ts';
import { needsAdministrator, problemText } from '../checking/problem-text.ts';

// Asking again changes nothing about these.
const NO_USE_RETRYING = [ 'slow', 'models_not_ready', 'unsupported_language' ];

export function ProblemNotice( {
	problem,
	onRetry,
}: {
	problem: Problem;
	onRetry?: () => void;
} ): JSX.Element {
	const settingsUrl = window.honestHeadlines?.settingsUrl;
	const isForAdministrator = needsAdministrator( problem );
	const canRetry = onRetry && ! NO_USE_RETRYING.includes( problem.code );
	return (
		// Whoever reports the problem announces it, with the sidebar open or closed.
		<Notice status="warning" isDismissible={ false } spokenMessage="">
			<p>
				{ problemText( problem ) }{ ' ' }
				{ isForAdministrator &&
					! settingsUrl &&
					__(
						'Ask an administrator to check the connection.',
						'honest-headlines'
					) }
			</p>
			<div className="honest-headlines-links">
				{ canRetry && (
					<Button variant="link" size="compact" onClick={ onRetry }>
						{ __( 'Try again', 'honest-headlines' ) }
					</Button>
				) }
				{ isForAdministrator && settingsUrl && (
					<ExternalLink href={ settingsUrl }>
						{ __( 'Settings', 'honest-headlines' ) }
					</ExternalLink>
				) }
			</div>
		</Notice>
	);
}
