import { Button, FormFileUpload } from '@wordpress/components';

export function FileButton( {
	label,
	accept,
	isBusy = false,
	isDisabled = false,
	describedBy,
	onChoose,
}: {
	label: string;
	accept: string;
	isBusy?: boolean;
	isDisabled?: boolean;
	describedBy?: string;
	onChoose: ( file: File ) => void;
} ): JSX.Element {
	return (
		<FormFileUpload
			__next40pxDefaultSize
			accept={ accept }
			onChange={ ( { target } ) => {
				const file = target.files?.[ 0 ];
				// Or the same file, once corrected, could not be chosen again.
				target.value = '';
				if ( file ) {
					onChoose( file );
				}
			} }
			render={ ( { openFileDialog } ) => (
				<Button
					size="compact"
					variant="secondary"
					isBusy={ isBusy }
					disabled={ isDisabled }
					accessibleWhenDisabled
					aria-describedby={ describedBy }
					onClick={ openFileDialog }
				>
					{ label }
				</Button>
			) }
		/>
	);
}
