import { Modal, Spinner } from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
import { problemOf } from '../../editor/api/problem.ts';
import type { LedgerClient, Source } from '../client.ts';

/** The text that was read from a source, so that a checker can see what the numbers were checked against. */
export function SourceDialog( {
	source,
	client,
	onClose,
}: {
	source: Source;
	client: LedgerClient;
	onClose: () => void;
} ): JSX.Element {
	const [ text, setText ] = useState< string >();
	useEffect( () => {
		client.textOf( source.id ).then(
			( answer ) => setText( answer.text ),
			( error ) => setText( problemOf( error ).message )
		);
	}, [ client, source.id ] );

	return (
		<Modal
			title={ source.name }
			size="large"
			className="honest-headlines-ledger-dialog"
			onRequestClose={ onClose }
		>
			<div className="honest-headlines-source-text">
				{ text ?? <Spinner /> }
			</div>
		</Modal>
	);
}
