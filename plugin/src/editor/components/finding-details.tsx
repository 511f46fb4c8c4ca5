import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import { canReplace, replace } from '../article/edits.ts';
import type { Finding } from '../findings/finding.ts';
import { EvidenceQuote } from './evidence-quote.tsx';
import { FindingSummary } from './finding-summary.tsx';
import { useWorkspace } from './workspace.ts';

const MOST_QUOTES = 3;

export function FindingDetails( {
	finding,
	onDone,
}: {
	finding: Finding;
	/** Called when the finding is about to go, with the button that has the focus. */
	onDone: () => void;
} ): JSX.Element {
	const { draft, isTyping, evidence, dismissals } = useWorkspace();
	const { key, field, number, fix } = finding;
	const quotes =
		field === 'body' && number
			? [ number, ...finding.evidence ]
			: finding.evidence;

	return (
		<div className="honest-headlines-finding">
			{ quotes.length ? (
				<Button
					className="honest-headlines-summary"
					size="compact"
					onClick={ () => evidence.show( quotes ) }
				>
					<FindingSummary finding={ finding } />
				</Button>
			) : (
				<FindingSummary finding={ finding } />
			) }
			{ finding.evidence.slice( 0, MOST_QUOTES ).map( ( quote ) => (
				<EvidenceQuote key={ quote.start } quote={ quote } />
			) ) }
			<div className="honest-headlines-actions">
				{ number && fix && canReplace( draft, field, number ) && (
					<Button
						variant={
							field === 'headline' ? 'primary' : 'secondary'
						}
						size="compact"
						disabled={
							isTyping || number.source !== draft[ field ]
						}
						accessibleWhenDisabled
						onClick={ () => {
							replace( field, number, fix );
							onDone();
						} }
					>
						{ sprintf(
							/* translators: %s: The corrected figure. */
							__( 'Use %s', 'honest-headlines' ),
							fix
						) }
					</Button>
				) }
				<Button
					variant="tertiary"
					size="compact"
					onClick={ () => {
						dismissals.change( { action: 'dismiss', key } );
						onDone();
					} }
				>
					{ __( 'Dismiss', 'honest-headlines' ) }
				</Button>
			</div>
		</div>
	);
}
