import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { Finding } from '../findings/finding.ts';
import { FindingSummary } from './finding-summary.tsx';
import { useWorkspace } from './workspace.ts';

export function DismissedFindings( {
	findings,
	onDone,
}: {
	findings: Finding[];
	onDone: () => void;
} ): JSX.Element {
	const { dismissals } = useWorkspace();
	return (
		<details className="honest-headlines-dismissed">
			<summary>
				{ sprintf(
					/* translators: %d: How many findings. */
					__( 'Dismissed (%d)', 'honest-headlines' ),
					findings.length
				) }
			</summary>
			{ findings.map( ( finding ) => (
				<p key={ finding.id }>
					<FindingSummary finding={ finding } />{ ' ' }
					<Button
						variant="link"
						size="compact"
						onClick={ () => {
							dismissals.change( {
								action: 'restore',
								key: finding.key,
							} );
							onDone();
						} }
					>
						{ __( 'Restore', 'honest-headlines' ) }
					</Button>
				</p>
			) ) }
		</details>
	);
}
