import { Notice } from '@wordpress/components';
import { __, _n, sprintf } from '@wordpress/i18n';
import { modelText } from '../../editor/checking/model-text.ts';
import type { Ledger } from '../client.ts';

function stateText( { state, rows }: Ledger ): string {
	const open = rows.filter( ( row ) => row.is_open ).length;
	if ( open ) {
		return sprintf(
			/* translators: %d: How many findings. */
			_n(
				'%d finding is open.',
				'%d findings are open.',
				open,
				'honest-headlines'
			),
			open
		);
	}
	return state === 'clear'
		? __( 'No finding is open.', 'honest-headlines' )
		: __( 'Not checked', 'honest-headlines' );
}

export function Heading( { ledger }: { ledger: Ledger } ): JSX.Element {
	return (
		<>
			<header>
				<h2>
					{ ledger.headline ||
						__( '(no title)', 'honest-headlines' ) }
				</h2>
				<p role="status">{ stateText( ledger ) }</p>
				{ ledger.model && (
					<p className="honest-headlines-ledger-detail">
						{ modelText( ledger.model ) }
					</p>
				) }
			</header>
			{ ledger.gap && (
				<Notice status="warning" isDismissible={ false }>
					{ __(
						'The check did not finish, so findings may be missing.',
						'honest-headlines'
					) }{ ' ' }
					{ ledger.gap }
				</Notice>
			) }
			{ ledger.is_held && (
				<Notice status="info" isDismissible={ false }>
					{ __(
						'This is an edit that the gate held back. Readers do not see it until the post is saved again.',
						'honest-headlines'
					) }
				</Notice>
			) }
		</>
	);
}
