import { BaseControl, Button } from '@wordpress/components';
import { useId } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { FileButton } from './file-button.tsx';

export function FileField( {
	legend,
	help,
	accept,
	file,
	onChange,
}: {
	legend: string;
	help: string;
	accept: string;
	file?: File;
	onChange: ( file?: File ) => void;
} ): JSX.Element {
	const helpId = useId();
	return (
		<fieldset>
			<BaseControl.VisualLabel as="legend">
				{ legend }
			</BaseControl.VisualLabel>
			<div className="honest-headlines-house-row">
				<FileButton
					label={ __( 'Choose a file', 'honest-headlines' ) }
					accept={ accept }
					describedBy={ helpId }
					onChoose={ onChange }
				/>
				<span role="status">{ file?.name }</span>
				{ file && (
					<Button
						variant="link"
						size="compact"
						onClick={ () => onChange() }
					>
						{ __( 'Remove', 'honest-headlines' ) }
					</Button>
				) }
			</div>
			<p id={ helpId } className="honest-headlines-house-detail">
				{ help }
			</p>
		</fieldset>
	);
}
