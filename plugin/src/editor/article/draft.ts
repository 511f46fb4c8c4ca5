import { store as blockEditorStore } from '@wordpress/block-editor';
import { type Block, getBlockType } from '@wordpress/blocks';
import { select } from '@wordpress/data';
import { store as editorStore } from '@wordpress/editor';
import { type Article, createArticleReader } from './article.ts';
import { readMarkup } from './markup.ts';

/** The text of the post as it stands in the editor, saved or not. */
export interface Draft extends Article {
	headline: string;
	excerpt: string;
}

export type Field = 'headline' | 'excerpt' | 'body';

const readArticle = createArticleReader( {
	schemaOf: ( name ) => getBlockType( name )?.attributes ?? {},
	patternBlocks: ( clientId ) =>
		select( blockEditorStore ).getBlocks( clientId ),
} );

/** With the template shown, the editor's blocks are the template's, and the post's sit inside one of them. */
export function postBlocks(): Block[] {
	const editor = select( editorStore );
	const blocks = select( blockEditorStore );
	if ( editor.getRenderingMode() === 'post-only' ) {
		return blocks.getBlocks();
	}
	const content = blocks
		.getBlocksByName( 'core/post-content' )
		.find(
			( id ) =>
				! blocks.getBlockParentsByBlockName( id, 'core/query' ).length
		);
	return content && editor.getEditorMode() === 'visual'
		? blocks.getBlocks( content )
		: editor.getEditorBlocks();
}

export function storedMarkup( attribute: 'title' | 'excerpt' ): string {
	return select( editorStore ).getEditedPostAttribute( attribute ) ?? '';
}

export function readDraft(): Draft {
	return {
		...readArticle( postBlocks() ),
		headline: readMarkup( storedMarkup( 'title' ) ).text,
		excerpt: readMarkup( storedMarkup( 'excerpt' ) ).text,
	};
}
