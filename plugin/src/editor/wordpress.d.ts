// The little that is used of packages whose own types would add 1.5 GB to an install.

declare module '@wordpress/blocks' {
	export interface Block {
		clientId: string;
		name: string;
		attributes: Record< string, unknown >;
		innerBlocks: Block[];
		/** From WordPress 7.1, the markup of a Custom HTML block. Null stands for an inner block. */
		innerContent?: ( string | null )[];
	}

	export interface AttributeSchema {
		type?: string | string[];
		source?: string;
		query?: Record< string, AttributeSchema >;
		__unstablePreserveWhiteSpace?: boolean;
	}

	export function getBlockType(
		name: string
	): { attributes?: Record< string, AttributeSchema > } | undefined;
}

declare module '@wordpress/block-editor' {
	import type { Block } from '@wordpress/blocks';
	import type { createReduxStore } from '@wordpress/data';

	type Actions = {
		updateBlockAttributes: (
			clientId: string,
			attributes: Block[ 'attributes' ]
		) => object;
		__unstableMarkLastChangeAsPersistent: () => object;
	};
	type Selectors = {
		getBlocks: ( state: unknown, rootClientId?: string ) => Block[];
		getBlocksByName: ( state: unknown, name: string ) => string[];
		getBlockParentsByBlockName: (
			state: unknown,
			clientId: string,
			name: string
		) => string[];
		getBlockAttributes: (
			state: unknown,
			clientId: string
		) => Block[ 'attributes' ] | null;
		getBlockEditingMode: ( state: unknown, clientId: string ) => string;
		getClientIdsWithDescendants: ( state: unknown ) => string[];
	};
	export const store: ReturnType<
		typeof createReduxStore< unknown, Actions, Selectors >
	>;
}

declare module '@wordpress/editor' {
	import type { Block } from '@wordpress/blocks';
	import type { createReduxStore } from '@wordpress/data';
	import type { ComponentType, ReactNode } from 'react';

	type Actions = {
		editPost: ( edits: { title?: string; excerpt?: string } ) => object;
	};
	type Selectors = {
		getCurrentPostId: ( state: unknown ) => number | string | null;
		getEditedPostAttribute: (
			state: unknown,
			name: 'title' | 'excerpt'
		) => string | undefined;
		getEditorBlocks: ( state: unknown ) => Block[];
		getEditorMode: ( state: unknown ) => 'visual' | 'text';
		getRenderingMode: ( state: unknown ) => string;
	};
	export const store: ReturnType<
		typeof createReduxStore< unknown, Actions, Selectors >
	>;

	export const PluginPrePublishPanel: ComponentType< {
		title: string;
		icon: ReactNode;
		className: string;
		initialOpen: boolean;
		children: ReactNode;
	} >;

	export const PluginSidebar: ComponentType< {
		name: string;
		title: string;
		icon: ReactNode;
		className: string;
		children: ReactNode;
	} >;
}

declare module '@wordpress/preferences' {
	import type { createReduxStore } from '@wordpress/data';

	type Actions = {
		set: ( scope: string, name: string, value: unknown ) => object;
	};
	type Selectors = {
		get: ( state: unknown, scope: string, name: string ) => unknown;
	};
	export const store: ReturnType<
		typeof createReduxStore< unknown, Actions, Selectors >
	>;
}

declare module '*.scss';

interface Window {
	honestHeadlines?: { allowsTeasers: boolean; settingsUrl: string | null };
}
