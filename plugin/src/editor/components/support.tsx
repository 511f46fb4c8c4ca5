import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { Article } from '../article/article.ts';
import { paragraphAt } from '../article/paragraphs.ts';
import { relocate } from '../article/relocate.ts';
import type { Answer } from '../checking/answer.ts';
import { quotesOf } from '../findings/finding.ts';
import { EvidenceQuote } from './evidence-quote.tsx';
import { useWorkspace } from './workspace.ts';

function payoffText( article: Article, offset: number ): string {
	const { number, isInside } = paragraphAt( article, offset );
	if ( ! number ) {
		return __( 'Pays off at the top of the article', 'honest-headlines' );
	}
	return isInside
		? sprintf(
				/* translators: %d: The paragraph that answers a teaser. */
				__( 'Pays off in paragraph %d', 'honest-headlines' ),
				number
		  )
		: sprintf(
				/* translators: %d: The paragraph before the list or table that answers a teaser. */
				__( 'Pays off after paragraph %d', 'honest-headlines' ),
				number
		  );
}

/** The sentence behind a headline, and the payoff behind a teaser. */
export function Support( {
	answer: { copy, check },
}: {
	answer: Answer;
} ): JSX.Element {
	const { draft, evidence } = useWorkspace();
	const [ quote ] = quotesOf( copy.body, check.faithfulness?.evidence ?? [] );
	// A card outlives edits, so its payoff is counted where it stands now.
	const payoff =
		check.payoff &&
		relocate( { source: copy.body, ...check.payoff }, draft.body );
	const [ answering ] = quotesOf(
		copy.body,
		check.payoff ? [ check.payoff ] : []
	);
	return (
		<>
			{ quote && quote.start !== answering?.start && (
				<EvidenceQuote quote={ quote } />
			) }
			{ payoff && (
				<Button
					variant="link"
					size="compact"
					onClick={ () =>
						evidence.show( quotesOf( draft.body, [ payoff ] ) )
					}
				>
					{ payoffText( draft, payoff.start ) }
				</Button>
			) }
			{ answering && <EvidenceQuote quote={ answering } /> }
		</>
	);
}
