import { speak } from '@wordpress/a11y';
import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Problem } from '../../editor/api/problem.ts';
import type { DecisionInput, Ledger } from '../client.ts';
import { type Choice, type Row, standingDecision } from '../row.ts';
import { choiceText } from '../row-text.ts';
import { DecisionDialog } from './decision-dialog.tsx';
import { LedgerTable } from './ledger-table.tsx';

const VIEWS = [
	{
		label: ( count: number ): string =>
			sprintf(
				/* translators: %d: How many rows. */
				__( 'All (%d)', 'honest-headlines' ),
				count
			),
		shows: (): boolean => true,
	},
	{
		label: ( count: number ): string =>
			sprintf(
				/* translators: %d: How many rows. */
				__( 'Open (%d)', 'honest-headlines' ),
				count
			),
		shows: ( row: Row ): boolean => row.is_open,
	},
	{
		label: ( count: number ): string =>
			sprintf(
				/* translators: %d: How many rows. */
				__( 'Not checked (%d)', 'honest-headlines' ),
				count
			),
		shows: ( row: Row ): boolean =>
			row.status === 'unchecked' && ! standingDecision( row ),
	},
] as const;

export function Findings( {
	ledger: { rows, sources },
	longestNote,
	onDecide,
}: {
	ledger: Ledger;
	longestNote: number;
	onDecide: ( input: DecisionInput ) => Promise< Problem | undefined >;
} ): JSX.Element {
	const [ view, setView ] = useState< ( typeof VIEWS )[ number ] >(
		VIEWS[ 0 ]
	);
	const [ asked, setAsked ] = useState< { row: Row; choice: Choice } >();
	const [ focus, setFocus ] = useState< { key: string } >();
	const shown = rows.filter( view.shows );

	const close = ( row: Row, choice?: Choice ): void => {
		const later = rows.slice(
			rows.findIndex( ( { key } ) => key === row.key ) + 1
		);
		setAsked( undefined );
		setFocus( {
			key: ( ( choice && later.find( view.shows ) ) ?? row ).key,
		} );
		if ( choice ) {
			speak( `${ row.text }: ${ choiceText( choice ) }` );
		}
	};

	return (
		<section
			aria-label={ __( 'Numbers and findings', 'honest-headlines' ) }
		>
			<div className="honest-headlines-ledger-views">
				{ VIEWS.map( ( one, place ) => (
					<Button
						key={ place }
						size="compact"
						isPressed={ one === view }
						onClick={ () => setView( one ) }
					>
						{ one.label( rows.filter( one.shows ).length ) }
					</Button>
				) ) }
				<span>
					{ __(
						'In the table: ↓ ↑ move, V verify, W wrong, F false alarm, R reopen',
						'honest-headlines'
					) }
				</span>
			</div>
			<LedgerTable
				rows={ shown }
				focus={ focus }
				onChoose={ ( row, choice ) => setAsked( { row, choice } ) }
			/>
			{ asked && (
				<DecisionDialog
					{ ...asked }
					latest={ rows.find( ( { key } ) => key === asked.row.key ) }
					sources={ sources }
					longestNote={ longestNote }
					onDecide={ onDecide }
					onClose={ ( choice ) => close( asked.row, choice ) }
				/>
			) }
		</section>
	);
}
