import {
	BaseControl,
	CheckboxControl,
	FormTokenField,
} from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { type Choice, sectionNames } from '../choice.ts';
import type { Config } from '../config.ts';

export function SiteFields( {
	config: { types, sections },
	choice,
	onChange,
}: {
	config: Config;
	choice: Choice;
	onChange: ( change: Partial< Choice > ) => void;
} ): JSX.Element {
	const idsOf = ( name: unknown ): number[] =>
		sections
			.filter( ( section ) => section.name === name )
			.map( ( { id } ) => id );

	return (
		<>
			<fieldset>
				<BaseControl.VisualLabel as="legend">
					{ __( 'Post types', 'honest-headlines' ) }
				</BaseControl.VisualLabel>
				<div className="honest-headlines-house-row">
					{ Object.entries( types ).map( ( [ name, label ] ) => (
						<CheckboxControl
							__nextHasNoMarginBottom
							key={ name }
							label={ label }
							checked={ choice.types.includes( name ) }
							onChange={ ( isOn ) =>
								onChange( {
									types: isOn
										? [ ...choice.types, name ]
										: choice.types.filter(
												( one ) => one !== name
										  ),
								} )
							}
						/>
					) ) }
				</div>
			</fieldset>
			<FormTokenField
				__next40pxDefaultSize
				__nextHasNoMarginBottom
				__experimentalExpandOnFocus
				__experimentalAutoSelectFirstMatch
				__experimentalShowHowTo={ false }
				__experimentalValidateInput={ ( name ) =>
					idsOf( name ).length > 0
				}
				label={ __( 'Sections', 'honest-headlines' ) }
				placeholder={ __( 'All sections', 'honest-headlines' ) }
				suggestions={ [
					...new Set( sections.map( ( { name } ) => name ) ),
				] }
				value={ sectionNames( choice.sections, sections ) }
				onChange={ ( names ) =>
					onChange( { sections: names.flatMap( idsOf ) } )
				}
			/>
		</>
	);
}
