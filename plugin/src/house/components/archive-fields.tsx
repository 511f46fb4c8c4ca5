import { FormTokenField, TextControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { type Choice, isExport } from '../choice.ts';
import { FileField } from './file-field.tsx';

export function ArchiveFields( {
	choice,
	onChange,
}: {
	choice: Choice;
	onChange: ( change: Partial< Choice > ) => void;
} ): JSX.Element {
	return (
		<>
			<FileField
				legend={ __( 'Archive', 'honest-headlines' ) }
				help={ __(
					'A WordPress export (WXR), or CSV or JSON Lines with “title” and “content”.',
					'honest-headlines'
				) }
				accept=".xml,.wxr,.csv,.tsv,.jsonl,.ndjson,.json,.txt"
				file={ choice.file }
				onChange={ ( file ) => onChange( { file } ) }
			/>
			{ isExport( choice.file ) && (
				<TextControl
					__next40pxDefaultSize
					__nextHasNoMarginBottom
					label={ __( 'Post types', 'honest-headlines' ) }
					help={ __(
						'As the export names them, separated by commas.',
						'honest-headlines'
					) }
					value={ choice.fileTypes }
					onChange={ ( fileTypes ) => onChange( { fileTypes } ) }
				/>
			) }
			<FormTokenField
				__next40pxDefaultSize
				__nextHasNoMarginBottom
				__experimentalShowHowTo={ false }
				tokenizeOnBlur
				label={ __( 'Sections', 'honest-headlines' ) }
				placeholder={ __( 'All sections', 'honest-headlines' ) }
				value={ choice.fileSections }
				onChange={ ( names ) =>
					onChange( { fileSections: names.map( String ) } )
				}
			/>
		</>
	);
}
