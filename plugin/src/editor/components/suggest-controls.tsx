import { Button, SelectControl, TextControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { readDraft } from '../article/draft.ts';
import { styleName } from '../suggestions/style-name.ts';
import type { Suggestions } from '../suggestions/use-suggestions.ts';
import { useWorkspace } from './workspace.ts';

const STYLES = [ 'any', 'plain', 'number', 'teaser' ] as const;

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
	const { style, maxLength } = options;
	const wishes = {
		maxLength,
		styles: style === 'any' ? undefined : [ style ],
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
					options={ STYLES.map( ( value ) => ( {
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
