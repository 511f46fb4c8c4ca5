import { createContext, useContext } from '@wordpress/element';
import type { Draft, Field } from '../article/draft.ts';
import type { Evidence } from '../canvas/use-evidence.ts';
import type { Dismissals } from '../findings/use-dismissals.ts';

/** What the sidebar's parts and the popover share. */
export interface Workspace {
	draft: Draft;
	/** The fields in which `draft` is behind the editor. Blocks also change by themselves, as a pattern or a template loads. */
	typingIn: Field[];
	evidence: Evidence;
	dismissals: Dismissals;
}

export const WorkspaceContext = createContext< Workspace | null >( null );

export function useWorkspace(): Workspace {
	return useContext( WorkspaceContext ) as Workspace;
}
