import { Button, TextareaControl } from '@wordpress/components';
import { useFocusOnMount } from '@wordpress/compose';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { HeadlineLength } from './headline-length.tsx';

export function HeadlineForm( {
	headline,
	limit,
	onClose,
}: {
	headline: string;
	limit?: number;
	/** Gets the headline as it was when the edit is cancelled. */
	onClose: ( headline: string ) => void;
} ): JSX.Element {
	const [ typed, setTyped ] = useState( headline );
	const edited = typed.replace( /\s*\n\s*/g, ' ' ).trim();
	const focusOnMount = useFocusOnMount( 'firstElement' );

	const onKeyDown = ( event: React.KeyboardEvent ): void => {
		// While an input method is composing, these keys choose and cancel characters.
		if ( event.nativeEvent.isComposing ) {
			return;
		}
		if ( event.key === 'Enter' || event.key === 'Escape' ) {
			event.preventDefault();
			onClose( ( event.key === 'Enter' && edited ) || headline );
		}
	};

	return (
		<div ref={ focusOnMount } className="honest-headlines-form">
			<TextareaControl
				__nextHasNoMarginBottom
				label={ __( 'Suggested headline', 'honest-headlines' ) }
				hideLabelFromVision
				help={ <HeadlineLength headline={ edited } limit={ limit } /> }
				rows={ 3 }
				value={ typed }
				onChange={ setTyped }
				onKeyDown={ onKeyDown }
			/>
			<div className="honest-headlines-actions">
				<Button
					variant="primary"
					size="compact"
					disabled={ ! edited }
					accessibleWhenDisabled
					onClick={ () => onClose( edited ) }
				>
					{ __( 'Check', 'honest-headlines' ) }
				</Button>
				<Button
					variant="tertiary"
					size="compact"
					onClick={ () => onClose( headline ) }
				>
					{ __( 'Cancel', 'honest-headlines' ) }
				</Button>
			</div>
		</div>
	);
}
