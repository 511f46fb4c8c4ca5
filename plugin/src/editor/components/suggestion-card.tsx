import { speak } from '@wordpress/a11y';
import { Button } from '@wordpress/components';
import {
	flushSync,
	useEffect,
	useId,
	useRef,
	useState,
} from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { pencil, pin } from '@wordpress/icons';
import { verdictText } from '../findings/verdict-text.ts';
import { appealAmong } from '../suggestions/appeal.ts';
import { type Card, cardVerdict, sharedModel } from '../suggestions/cards.ts';
import { styleName } from '../suggestions/style-name.ts';
import type { Suggestions } from '../suggestions/use-suggestions.ts';
import { AppealHint } from './appeal-hint.tsx';
import { CardCheck } from './card-check.tsx';
import { HeadlineForm } from './headline-form.tsx';
import { HeadlineLength } from './headline-length.tsx';
import { ModelName } from './model-name.tsx';
import { useWorkspace } from './workspace.ts';

export function SuggestionCard( {
	card,
	suggestions: { cards, dispatch, apply, options },
}: {
	card: Card;
	suggestions: Suggestions;
} ): JSX.Element {
	const { draft } = useWorkspace();
	const { id, headline, style, isPinned } = card;
	const [ isEditing, setIsEditing ] = useState( false );
	const editButton = useRef< HTMLButtonElement >( null );
	const isAwaited = useRef( false );
	const headlineId = useId();
	const isInUse = headline === draft.headline;
	const verdict = cardVerdict( card );
	const appeal = appealAmong( cards, card );

	useEffect( () => {
		if ( isAwaited.current && verdict !== 'checking' ) {
			isAwaited.current = false;
			speak( verdictText( verdict ) );
		}
	}, [ verdict ] );

	const closeForm = ( edited: string ): void => {
		// The button must be back before it can take the focus.
		flushSync( () => setIsEditing( false ) );
		editButton.current?.focus();
		if ( edited !== headline ) {
			isAwaited.current = true;
			dispatch( { type: 'edit', id, headline: edited } );
		}
	};
	const recheck = (): void => {
		editButton.current?.focus();
		isAwaited.current = true;
		dispatch( { type: 'recheck', id } );
	};

	if ( isEditing ) {
		return (
			<li className="honest-headlines-card">
				<HeadlineForm
					headline={ headline }
					limit={ options.maxLength }
					onClose={ closeForm }
				/>
			</li>
		);
	}
	return (
		<li className="honest-headlines-card">
			<h3 id={ headlineId }>{ headline }</h3>
			<CardCheck
				card={ card }
				onRecheck={ recheck }
				onEdit={ closeForm }
			/>
			{ ! sharedModel( cards ) && (
				<ModelName model={ card.answer?.check.model } />
			) }
			<div className="honest-headlines-actions">
				<Button
					variant="secondary"
					size="compact"
					aria-describedby={ headlineId }
					disabled={ isInUse }
					accessibleWhenDisabled
					onClick={ () => apply( card ) }
				>
					{ isInUse
						? __( 'In use', 'honest-headlines' )
						: __( 'Use', 'honest-headlines' ) }
				</Button>
				<span className="honest-headlines-meta">
					{ styleName( style ) }
					{ appeal && <AppealHint appeal={ appeal } /> }
					<HeadlineLength
						headline={ headline }
						limit={ options.maxLength }
					/>
				</span>
				<Button
					ref={ editButton }
					size="small"
					icon={ pencil }
					label={ __( 'Edit', 'honest-headlines' ) }
					aria-describedby={ headlineId }
					onClick={ () => setIsEditing( true ) }
				/>
				<Button
					size="small"
					icon={ pin }
					label={ __( 'Pin', 'honest-headlines' ) }
					aria-describedby={ headlineId }
					isPressed={ isPinned }
					onClick={ () =>
						dispatch( { type: 'pin', id, isPinned: ! isPinned } )
					}
				/>
			</div>
		</li>
	);
}
