import {
	RadioControl,
	SelectControl,
	TextControl,
} from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { Choice } from '../choice.ts';
import type { Config } from '../config.ts';
import { languageText } from '../format.ts';
import { ArchiveFields } from './archive-fields.tsx';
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
				<ArchiveFields choice={ choice } onChange={ onChange } />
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
