import { Button, Icon } from '@wordpress/components';
import { caution, help, published } from '@wordpress/icons';
import { explanationOf } from '../../editor/findings/explanation.ts';
import { SHORTCUTS, actionText, choicesFor } from '../choices.ts';
import { type Choice, type Row, standingDecision } from '../row.ts';
import { rowExplanation, statusText } from '../row-text.ts';
import { Claim } from './claim.tsx';
import { DecisionNote } from './decision-note.tsx';
import { Quotations } from './quotations.tsx';

const ICONS = {
	supported: published,
	unchecked: help,
	conflict: caution,
	missing: caution,
	flagged: caution,
};

export function RowCells( {
	row,
	isCurrent,
	onChoose,
}: {
	row: Row;
	isCurrent: boolean;
	onChoose: ( choice: Choice ) => void;
} ): JSX.Element {
	const decision = standingDecision( row );
	const explanation = rowExplanation( row );
	return (
		<>
			<th scope="row" id={ `claim-${ row.key }` }>
				<Claim row={ row } />
			</th>
			<td>
				<p
					className="honest-headlines-ledger-status"
					data-status={ row.status }
				>
					<Icon icon={ ICONS[ row.status ] } size={ 20 } />
					{ statusText( row ) }
				</p>
				{ explanation && <p>{ explanation }</p> }
				{ row.reasons.map( ( reason ) => (
					<p key={ reason.start }>
						<mark>{ reason.text }</mark> { explanationOf( reason ) }
					</p>
				) ) }
				<Quotations quotations={ row.evidence } />
			</td>
			<td>
				{ decision && <DecisionNote decision={ decision } /> }
				<div className="honest-headlines-ledger-actions">
					{ choicesFor( row ).map( ( choice ) => (
						<Button
							key={ choice }
							size="small"
							variant={
								row.is_open && ! decision
									? 'secondary'
									: 'tertiary'
							}
							tabIndex={ isCurrent ? 0 : -1 }
							aria-keyshortcuts={ SHORTCUTS[ choice ] }
							aria-describedby={ `claim-${ row.key }` }
							onClick={ () => onChoose( choice ) }
						>
							{ actionText( choice ) }
						</Button>
					) ) }
				</div>
			</td>
		</>
	);
}
