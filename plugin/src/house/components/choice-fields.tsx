import {
	RadioControl,
	SelectControl,
	TextControl,
} from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { type Choice, isExport } from '../choice.ts';
import type { Config } from '../config.ts';
import { languageText } from '../data-text.ts';
import { FileField } from './file-field.tsx';
import { SiteFields } from './site-fields.tsx';

export function ChoiceFields( {
	config,
	choice,
	onChange,
}: {
	config: Config;
	choice: Choice;
	onChange: ( change: Partial< Choice > ) => void;
} ): JSX.Element {
	return (
		<>
			<RadioControl
				label={ __( 'Learn from', 'honest-headlines' ) }
				selected={ choice.source }
				options={ [
					{
						value: 'site',
						label: __(
							'This site’s published posts',
							'honest-headlines'
						),
					},
					{
						value: 'file',
						label: __( 'A file', 'honest-headlines' ),
					},
				] }
				onChange={ ( source ) =>
					onChange( { source: source as Choice[ 'source' ] } )
				}
			/>
			{ choice.source === 'site' ? (
				<SiteFields
					config={ config }
					choice={ choice }
					onChange={ onChange }
				/>
			) : (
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
			) }
			{ choice.source === 'file' && isExport( choice.file ) && (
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
			<div className="honest-headlines-house-columns">
				<TextControl
					__next40pxDefaultSize
					__nextHasNoMarginBottom
					type="date"
					label={ __( 'First day', 'honest-headlines' ) }
					max={ choice.to || '9999-12-31' }
					value={ choice.from }
					onChange={ ( from ) => onChange( { from } ) }
				/>
				<TextControl
					__next40pxDefaultSize
					__nextHasNoMarginBottom
					type="date"
					label={ __( 'Last day', 'honest-headlines' ) }
					min={ choice.from }
					max="9999-12-31"
					value={ choice.to }
					onChange={ ( to ) => onChange( { to } ) }
				/>
				<SelectControl< Choice[ 'language' ] >
					__next40pxDefaultSize
					__nextHasNoMarginBottom
					label={ __( 'Language', 'honest-headlines' ) }
					value={ choice.language }
					options={ [
						{
							value: '',
							label: __(
								'That of most posts',
								'honest-headlines'
							),
						},
						{ value: 'en', label: languageText( 'en' ) },
						{ value: 'zh', label: languageText( 'zh' ) },
					] }
					onChange={ ( language ) => onChange( { language } ) }
				/>
			</div>
		</>
	);
}
