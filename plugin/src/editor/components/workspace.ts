import { createContext, useContext } from '@wordpress/element';
import type { Draft } from '../article/draft.ts';
import type { Evidence } from '../canvas/use-evidence.ts';
import type { Dismissals } from '../findings/use-dismissals.ts';

/** What the sidebar's parts and the popover share. */
export interface Workspace {
	draft: Draft;
	/** While true, `draft` is behind the editor. */
	isTyping: boolean;
	evidence: Evidence;
	dismissals: Dismissals;
}

export const WorkspaceContext = createContext< Workspace | null >( null );

export function useWorkspace(): Workspace {
	return useContext( WorkspaceContext ) as Workspace;
}
