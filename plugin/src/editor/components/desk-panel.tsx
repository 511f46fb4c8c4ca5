import { ExternalLink } from '@wordpress/components';
import { __, _n, sprintf } from '@wordpress/i18n';
import { DecisionNote } from '../../ledger/components/decision-note.tsx';
import { sourceBehind, standingDecision } from '../../ledger/row.ts';
import { rowExplanation } from '../../ledger/row-text.ts';
import type { Desk } from '../desk/use-notes.ts';
import type { Review } from '../findings/review.ts';

/** What the desk has settled. What it leaves open is among the review’s findings. */
export function DeskPanel( {
	desk: { notes, problem },
	review: { open },
}: {
	desk: Desk;
	review: Review;
} ): JSX.Element | false {
	const rows = notes?.rows ?? [];
	const matching = rows.filter(
		( row ) =>
			row.status === 'supported' && ! row.is_open && sourceBehind( row )
	).length;
	const decided = rows.flatMap( ( row ) => {
		const decision = standingDecision( row );
		return decision && ! open.some( ( finding ) => finding.row === row )
			? { row, decision }
			: [];
	} );
	const title = __( 'Fact-check desk', 'honest-headlines' );

	return (
		!! ( notes?.ledger_url || decided.length || matching || problem ) && (
			<section
				className="honest-headlines-section honest-headlines-desk"
				aria-label={ title }
			>
				<div className="honest-headlines-heading">
					<h3>{ title }</h3>
					{ notes?.ledger_url && (
						<ExternalLink href={ notes.ledger_url }>
							{ __( 'Ledger', 'honest-headlines' ) }
						</ExternalLink>
					) }
				</div>
				{ problem && (
					<p className="honest-headlines-meta">
						{ __(
							'Decisions and sources could not be checked against this text.',
							'honest-headlines'
						) }
					</p>
				) }
				{ matching > 0 && (
					<p>
						{ sprintf(
							/* translators: %d: How many numbers. */
							_n(
								'%d number matches a source.',
								'%d numbers match a source.',
								matching,
								'honest-headlines'
							),
							matching
						) }
					</p>
				) }
				{ decided.length > 0 && (
					<ul>
						{ decided.map( ( { row, decision } ) => (
							<li key={ row.key }>
								<p>
									{ row.span ? (
										<strong className="honest-headlines-number">
											{ row.text }
										</strong>
									) : (
										rowExplanation( row )
									) }{ ' ' }
									<span className="honest-headlines-meta">
										{ row.place }
									</span>
								</p>
								<DecisionNote decision={ decision } />
							</li>
						) ) }
					</ul>
				) }
			</section>
		)
	);
}
