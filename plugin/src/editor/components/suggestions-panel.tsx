import { Button, Spinner } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import { readMarkup } from '../article/markup.ts';
import { appealAmong } from '../suggestions/appeal.ts';
import { sharedModel } from '../suggestions/cards.ts';
import type { Suggestions } from '../suggestions/use-suggestions.ts';
import { ModelName } from './model-name.tsx';
import { ProblemNotice } from './problem-notice.tsx';
import { SuggestControls } from './suggest-controls.tsx';
import { SuggestionCard } from './suggestion-card.tsx';
import { useSection } from './use-section.ts';
import { useWorkspace } from './workspace.ts';

export function SuggestionsPanel( {
	suggestions,
}: {
	suggestions: Suggestions;
} ): JSX.Element {
	const { draft } = useWorkspace();
	const { cards, dispatch, run, stop, original, revert } = suggestions;
	const originalText = readMarkup( original ?? '' ).text;
	const { sectionProps, keepFocus } = useSection(
		__( 'Suggestions', 'honest-headlines' )
	);
	const keepingFocus = ( act: () => void ) => (): void => {
		act();
		keepFocus();
	};

	return (
		<section { ...sectionProps }>
			<div className="honest-headlines-heading">
				<h2>{ __( 'Suggestions', 'honest-headlines' ) }</h2>
				{ originalText && originalText !== draft.headline && (
					<Button
						variant="link"
						size="compact"
						label={ sprintf(
							/* translators: %s: The title before a suggestion replaced it. */
							__( 'Back to original: %s', 'honest-headlines' ),
							originalText
						) }
						showTooltip
						onClick={ keepingFocus( revert ) }
					>
						{ __( 'Back to original', 'honest-headlines' ) }
					</Button>
				) }
			</div>
			<SuggestControls suggestions={ suggestions } />
			{ cards.length > 0 && (
				<ul className="honest-headlines-cards">
					{ cards.map( ( card ) => (
						<SuggestionCard
							key={ card.id }
							card={ card }
							suggestions={ suggestions }
						/>
					) ) }
				</ul>
			) }
			{ run.state === 'running' && (
				<div className="honest-headlines-progress">
					<Spinner />
					<span>
						{ run.isWaiting
							? __(
									'Waiting for the server…',
									'honest-headlines'
							  )
							: __(
									'Writing and checking…',
									'honest-headlines'
							  ) }
					</span>
					<Button
						variant="link"
						size="compact"
						onClick={ keepingFocus( stop ) }
					>
						{ __( 'Stop', 'honest-headlines' ) }
					</Button>
				</div>
			) }
			{ run.state === 'done' &&
				run.messages.map( ( message ) => (
					<p key={ message }>{ message }</p>
				) ) }
			{ run.state === 'failed' && (
				<ProblemNotice problem={ run.problem } />
			) }
			{ run.state !== 'running' &&
				cards.some( ( card ) => appealAmong( cards, card ) ) && (
					<p className="honest-headlines-meta">
						{ __(
							'The bars compare the appeal of these headlines. They do not predict clicks.',
							'honest-headlines'
						) }
					</p>
				) }
			<ModelName model={ sharedModel( cards ) } />
			{ run.state !== 'running' &&
				cards.some( ( { isPinned } ) => ! isPinned ) && (
					<Button
						variant="link"
						size="compact"
						onClick={ keepingFocus( () =>
							dispatch( { type: 'clear' } )
						) }
					>
						{ __( 'Clear unpinned', 'honest-headlines' ) }
					</Button>
				) }
		</section>
	);
}
