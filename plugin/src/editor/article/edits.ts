import { store as blockEditorStore } from '@wordpress/block-editor';
import { dispatch, select } from '@wordpress/data';
import { store as editorStore } from '@wordpress/editor';
import type { Span } from '../contract.ts';
import { type Passage, passageAt } from './article.ts';
import { withLeaf } from './block-texts.ts';
import { type Draft, type Field, readDraft, storedMarkup } from './draft.ts';
import { replaceInMarkup } from './markup.ts';
import type { Quote } from './relocate.ts';

export function setTitle( markup: string ): void {
	dispatch( editorStore ).editPost( { title: markup } );
}

function editablePassage( draft: Draft, span: Span ): Passage | undefined {
	const passage = passageAt( draft, span.start );
	const blocks = select( blockEditorStore );
	return passage &&
		span.end <= passage.end &&
		! passage.isReadOnly &&
		blocks.getBlockAttributes( passage.clientId ) &&
		blocks.getBlockEditingMode( passage.clientId ) !== 'disabled'
		? passage
		: undefined;
}

export function canReplace( draft: Draft, field: Field, span: Span ): boolean {
	return field !== 'body' || !! editablePassage( draft, span );
}

function replaceInBlock(
	{ clientId, path, html, start }: Passage,
	span: Span,
	replacement: string
): void {
	const markup = replaceInMarkup(
		html,
		{ start: span.start - start, end: span.end - start },
		replacement
	);
	const [ name = '', ...rest ] = path;
	const attributes =
		select( blockEditorStore ).getBlockAttributes( clientId );
	const {
		updateBlockAttributes,
		__unstableMarkLastChangeAsPersistent: endUndoStep,
	} = dispatch( blockEditorStore );
	// Changes to one attribute merge into one undo step, with the typing before and after.
	endUndoStep();
	updateBlockAttributes( clientId, {
		[ name ]: withLeaf( attributes?.[ name ], rest, markup ),
	} );
	endUndoStep();
}

/** One undo step. Changes nothing if the field is no longer the text that was quoted. */
export function replace(
	field: Field,
	quote: Quote,
	replacement: string
): void {
	const draft = readDraft();
	if ( draft[ field ] !== quote.source ) {
		return;
	}
	if ( field === 'body' ) {
		const passage = editablePassage( draft, quote );
		if ( passage ) {
			replaceInBlock( passage, quote, replacement );
		}
		return;
	}
	const attribute = field === 'headline' ? 'title' : field;
	dispatch( editorStore ).editPost( {
		[ attribute ]: replaceInMarkup(
			storedMarkup( attribute ),
			quote,
			replacement
		),
	} );
}
