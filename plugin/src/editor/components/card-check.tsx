import { Button } from '@wordpress/components';
import { Fragment } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { problemText } from '../checking/problem-text.ts';
import {
	type Finding,
	claimFindings,
	numberFindings,
} from '../findings/finding.ts';
import { type Card, cardVerdict } from '../suggestions/cards.ts';
import { EvidenceQuote } from './evidence-quote.tsx';
import { FindingSummary } from './finding-summary.tsx';
import { Support } from './support.tsx';
import { VerdictLine } from './verdict-line.tsx';
import { useWorkspace } from './workspace.ts';

function CardFix( {
	finding: { words, fix },
	onEdit,
}: {
	finding: Finding;
	onEdit: ( headline: string ) => void;
} ): JSX.Element | undefined {
	return words && fix ? (
		<Button
			variant="link"
			size="compact"
			onClick={ () =>
				onEdit(
					words.source.slice( 0, words.start ) +
						fix +
						words.source.slice( words.end )
				)
			}
		>
			{ sprintf(
				/* translators: %s: The corrected figure or words. */
				__( 'Use %s', 'honest-headlines' ),
				fix
			) }
		</Button>
	) : undefined;
}

/** Suggestions arrive supported, so only another verdict takes up a line. */
export function CardCheck( {
	card,
	onRecheck,
	onEdit,
}: {
	card: Card;
	onRecheck: () => void;
	onEdit: ( headline: string ) => void;
} ): JSX.Element {
	const { draft } = useWorkspace();
	const { answer, problem, style } = card;
	const verdict = cardVerdict( card );
	const numbers = answer ? numberFindings( answer ) : [];
	const claims = answer ? claimFindings( answer, numbers.length > 0 ) : [];
	const isOutdated = !! answer && answer.copy.body !== draft.body;

	return (
		<>
			{ ( verdict !== 'supported' || style === 'edited' ) && (
				<VerdictLine verdict={ verdict } />
			) }
			{ answer && verdict === 'supported' && (
				<Support answer={ answer } />
			) }
			{ [ ...numbers, ...claims ].map( ( finding ) => (
				<Fragment key={ finding.id }>
					<FindingSummary finding={ finding } />
					{ finding.evidence[ 0 ] && (
						<EvidenceQuote quote={ finding.evidence[ 0 ] } />
					) }
					<CardFix finding={ finding } onEdit={ onEdit } />
				</Fragment>
			) ) }
			{ ( problem || isOutdated ) && (
				<p className="honest-headlines-meta">
					{ problem
						? problemText( problem )
						: __(
								'The article has changed.',
								'honest-headlines'
						  ) }{ ' ' }
					<Button variant="link" size="compact" onClick={ onRecheck }>
						{ __( 'Check again', 'honest-headlines' ) }
					</Button>
				</p>
			) }
		</>
	);
}
