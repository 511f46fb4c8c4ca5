import { Button, Modal, Notice } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { Problem } from '../../editor/api/problem.ts';

/** Stays open when its request is refused, with the cause and all that was typed. */
export function FormDialog( {
	title,
	onSubmit,
	onClose,
	children,
}: {
	title: string;
	onSubmit: () => Promise< Problem | undefined >;
	onClose: ( isDone: boolean ) => void;
	children: ReactNode;
} ): JSX.Element {
	const [ isBusy, setIsBusy ] = useState( false );
	const [ problem, setProblem ] = useState< Problem >();
	// Closing sooner would hide a refusal.
	const cancel = (): void => {
		if ( ! isBusy ) {
			onClose( false );
		}
	};
	const submit = async ( event: React.FormEvent ): Promise< void > => {
		event.preventDefault();
		if ( isBusy ) {
			return;
		}
		setIsBusy( true );
		setProblem( undefined );
		const refusal = await onSubmit();
		setIsBusy( false );
		setProblem( refusal );
		if ( ! refusal ) {
			onClose( true );
		}
	};

	return (
		<Modal
			title={ title }
			size="medium"
			className="honest-headlines-ledger-dialog"
			focusOnMount="firstContentElement"
			shouldCloseOnClickOutside={ false }
			isDismissible={ false }
			onRequestClose={ cancel }
		>
			<form onSubmit={ submit }>
				{ problem && (
					<Notice status="error" isDismissible={ false }>
						{ problem.message }
					</Notice>
				) }
				{ children }
				<div className="honest-headlines-ledger-buttons">
					<Button
						__next40pxDefaultSize
						variant="tertiary"
						onClick={ cancel }
					>
						{ __( 'Cancel', 'honest-headlines' ) }
					</Button>
					<Button
						__next40pxDefaultSize
						variant="primary"
						type="submit"
						isBusy={ isBusy }
						disabled={ isBusy }
						accessibleWhenDisabled
					>
						{ title }
					</Button>
				</div>
			</form>
		</Modal>
	);
}
