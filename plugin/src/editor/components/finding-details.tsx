import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import { DecisionNote } from '../../ledger/components/decision-note.tsx';
import { Quotations } from '../../ledger/components/quotations.tsx';
import { sourceBehind, standingDecision } from '../../ledger/row.ts';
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
	const { draft, typingIn, evidence, dismissals } = useWorkspace();
	const { key, field, words, fix, row } = finding;
	const decision = row && standingDecision( row );
	const isOpen = row?.is_open ?? true;
	const quotes =
		field === 'body' && words
			? [ words, ...finding.evidence ]
			: finding.evidence;

	return (
		<div className="honest-headlines-finding" data-open={ isOpen }>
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
			{ row && sourceBehind( row ) && finding.explanation && (
				<Quotations quotations={ row.evidence } />
			) }
			{ decision && <DecisionNote decision={ decision } /> }
			<div className="honest-headlines-actions">
				{ isOpen &&
					words &&
					fix &&
					canReplace( draft, field, words ) && (
						<Button
							variant={
								field === 'headline' ? 'primary' : 'secondary'
							}
							size="compact"
							disabled={
								typingIn.includes( field ) ||
								words.source !== draft[ field ]
							}
							accessibleWhenDisabled
							onClick={ () => {
								replace( field, words, fix );
								onDone();
							} }
						>
							{ sprintf(
								/* translators: %s: The corrected figure or words. */
								__( 'Use %s', 'honest-headlines' ),
								fix
							) }
						</Button>
					) }
				{ isOpen && ! decision && (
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
				) }
			</div>
		</div>
	);
}
