import { Button, TextareaControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';

export function OverrideForm( {
	isBusy,
	onOverride,
}: {
	isBusy: boolean;
	onOverride: ( reason: string ) => void;
} ): JSX.Element {
	const [ reason, setReason ] = useState( '' );
	return (
		<div className="honest-headlines-form">
			<TextareaControl
				__nextHasNoMarginBottom
				label={ __( 'Reason for overriding', 'honest-headlines' ) }
				help={ __(
					'It goes on the record with your name.',
					'honest-headlines'
				) }
				rows={ 2 }
				value={ reason }
				onChange={ setReason }
			/>
			<div>
				<Button
					size="compact"
					variant="secondary"
					isDestructive
					accessibleWhenDisabled
					disabled={ isBusy || ! reason.trim() }
					onClick={ () => onOverride( reason ) }
				>
					{ __( 'Override', 'honest-headlines' ) }
				</Button>
			</div>
		</div>
	);
}
