import {
	Button,
	SelectControl,
	TextControl,
	ToggleControl,
} from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { readDraft } from '../article/draft.ts';
import type { Style } from '../contract.ts';
import { styleName } from '../suggestions/style-name.ts';
import type { Suggestions } from '../suggestions/use-suggestions.ts';
import { useTeasers } from '../suggestions/use-teasers.ts';
import { useWorkspace } from './workspace.ts';

const STATEMENTS: Style[] = [ 'plain', 'number' ];

function limitOf( typed: string ): number | undefined {
	const limit = Math.floor( Number( typed ) );
	return limit >= 1 ? limit : undefined;
}

export function SuggestControls( {
	suggestions: { cards, run, start, options, setOptions },
}: {
	suggestions: Suggestions;
} ): JSX.Element {
	const { draft } = useWorkspace();
	const teasers = useTeasers();
	const choices: ( Style | 'any' )[] = [
		'any',
		...STATEMENTS,
		...( teasers.areOn ? [ 'teaser' as const ] : [] ),
	];
	const { maxLength } = options;
	const style = choices.includes( options.style ) ? options.style : 'any';
	// With no styles named, the server leaves teasers out of a story of grief.
	const anyStyle = teasers.areOn ? undefined : STATEMENTS;
	const wishes = {
		maxLength,
		styles: style === 'any' ? anyStyle : [ style ],
	};
	const cannotStart = run.state === 'running' || ! draft.body.trim();

	return (
		<>
			<div className="honest-headlines-pair">
				<SelectControl
					__next40pxDefaultSize
					__nextHasNoMarginBottom
					label={ __( 'Style', 'honest-headlines' ) }
					value={ style }
					options={ choices.map( ( value ) => ( {
						value,
						label: styleName( value ),
					} ) ) }
					onChange={ ( value ) =>
						setOptions( { ...options, style: value } )
					}
				/>
				<TextControl
					__next40pxDefaultSize
					__nextHasNoMarginBottom
					type="number"
					min={ 1 }
					label={ __( 'Max characters', 'honest-headlines' ) }
					placeholder={ __( 'No limit', 'honest-headlines' ) }
					value={ maxLength ?? '' }
					onChange={ ( typed ) =>
						setOptions( {
							...options,
							maxLength: limitOf( typed ),
						} )
					}
				/>
			</div>
			<ToggleControl
				__nextHasNoMarginBottom
				label={ __( 'Include teasers', 'honest-headlines' ) }
				help={
					teasers.areAllowed
						? undefined
						: __( 'Turned off for this site.', 'honest-headlines' )
				}
				checked={ teasers.areOn }
				disabled={ ! teasers.areAllowed }
				onChange={ teasers.turn }
			/>
			<div className="honest-headlines-pair">
				<Button
					__next40pxDefaultSize
					variant="secondary"
					isBusy={ run.state === 'running' }
					disabled={ cannotStart }
					accessibleWhenDisabled
					onClick={ () => start( wishes ) }
				>
					{ cards.length
						? __( 'Suggest more', 'honest-headlines' )
						: __( 'Suggest', 'honest-headlines' ) }
				</Button>
				<Button
					__next40pxDefaultSize
					variant="secondary"
					disabled={ cannotStart || ! draft.headline.trim() }
					accessibleWhenDisabled
					onClick={ () =>
						start( { ...wishes, headline: readDraft().headline } )
					}
				>
					{ __( 'Rework title', 'honest-headlines' ) }
				</Button>
			</div>
		</>
	);
}
