import { Button, Modal } from '@wordpress/components';
import { __ } from '@wordpress/i18n';

/** For what cannot be undone. */
export function ConfirmDialog( {
	action,
	text,
	onAnswer,
}: {
	action: string;
	text: string;
	onAnswer: ( isConfirmed: boolean ) => void;
} ): JSX.Element {
	return (
		<Modal
			title={ action }
			size="small"
			className="honest-headlines-house-dialog"
			focusOnMount="firstContentElement"
			onRequestClose={ () => onAnswer( false ) }
		>
			<div className="honest-headlines-house-stack">
				<p>{ text }</p>
				<div className="honest-headlines-house-row is-end">
					<Button
						__next40pxDefaultSize
						variant="tertiary"
						onClick={ () => onAnswer( false ) }
					>
						{ __( 'Go back', 'honest-headlines' ) }
					</Button>
					<Button
						__next40pxDefaultSize
						variant="primary"
						isDestructive
						onClick={ () => onAnswer( true ) }
					>
						{ action }
					</Button>
				</div>
			</div>
		</Modal>
	);
}
