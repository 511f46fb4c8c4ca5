import { dispatch, select } from '@wordpress/data';
import type { Words } from './ruling.ts';

interface Selectors {
	'core/editor': {
		getCurrentPost: () => { id: number; type: string; status: string };
		getEditedPostAttribute: ( name: string ) => string | undefined;
		getEditedPostContent: () => string;
		isPublishSidebarOpened: () => boolean;
		isSavingPost: () => boolean;
		isAutosavingPost: () => boolean;
	};
	'core/edit-post'?: { isSavingMetaBoxes: () => boolean };
	core: {
		getLastEntitySaveError: (
			kind: string,
			type: string,
			id: number
		) => { code?: string } | undefined;
	};
}

interface Actions {
	'core/editor': { editPost: ( edits: object, options: object ) => void };
	'core/edit-post'?: { openGeneralSidebar: ( name: string ) => void };
	'core/notices': {
		createWarningNotice: ( text: string, options: object ) => void;
		removeNotice: ( id: string ) => void;
	};
}

// These stores' packages are not installed, so they are reached by name.
export const read = select as < Name extends keyof Selectors >(
	name: Name
) => Selectors[ Name ];
export const act = dispatch as < Name extends keyof Actions >(
	name: Name
) => Actions[ Name ];

export function editedWords(): Words {
	const editor = read( 'core/editor' );
	return {
		title: editor.getEditedPostAttribute( 'title' ),
		excerpt: editor.getEditedPostAttribute( 'excerpt' ),
		content: editor.getEditedPostContent(),
	};
}

/** SEO plugins save their titles with the meta boxes, after the post. */
export function isSaving(): boolean {
	const editor = read( 'core/editor' );
	return (
		( editor.isSavingPost() && ! editor.isAutosavingPost() ) ||
		!! read( 'core/edit-post' )?.isSavingMetaBoxes()
	);
}

/** Whether the gate held the post, or an edit to it, at the last save. */
export function refusal(): 'held' | 'edit_held' | undefined {
	const { type, id } = read( 'core/editor' ).getCurrentPost();
	const error = read( 'core' ).getLastEntitySaveError( 'postType', type, id );
	return ( [ 'held', 'edit_held' ] as const ).find(
		( code ) => error?.code === `honest_headlines_${ code }`
	);
}
