import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import { paragraphNumber } from '../article/article.ts';
import type { Answer } from '../checking/answer.ts';
import { quotesOf } from '../findings/finding.ts';
import { EvidenceQuote } from './evidence-quote.tsx';
import { useWorkspace } from './workspace.ts';

/** The sentence behind a headline, and the payoff behind a teaser. */
export function Support( {
	answer: { copy, check },
}: {
	answer: Answer;
} ): JSX.Element {
	const { evidence } = useWorkspace();
	const [ quote ] = quotesOf( copy.body, check.faithfulness?.evidence ?? [] );
	const { payoff } = check;
	return (
		<>
			{ quote && <EvidenceQuote quote={ quote } /> }
			{ payoff && (
				<Button
					variant="link"
					size="compact"
					onClick={ () =>
						evidence.show( quotesOf( copy.body, [ payoff ] ) )
					}
				>
					{ sprintf(
						/* translators: %d: The paragraph that answers a teaser. */
						__( 'Pays off in paragraph %d', 'honest-headlines' ),
						paragraphNumber( copy.body, copy.asides, payoff.start )
					) }
				</Button>
			) }
		</>
	);
}
