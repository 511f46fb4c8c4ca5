import { PluginSidebar } from '@wordpress/editor';
import { useMemo } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { createClient } from '../api/client.ts';
import { useDraft } from '../article/use-draft.ts';
import { useCanvas } from '../canvas/use-canvas.ts';
import { useEvidence } from '../canvas/use-evidence.ts';
import { useResults } from '../checking/use-results.ts';
import { reviewOf } from '../findings/review.ts';
import { useAnnouncement } from '../findings/use-announcement.ts';
import { useDismissals } from '../findings/use-dismissals.ts';
import { useSuggestions } from '../suggestions/use-suggestions.ts';
import { Sidebar } from './sidebar.tsx';
import { SidebarIcon } from './sidebar-icon.tsx';
import { Underlines } from './underlines.tsx';
import { WorkspaceContext } from './workspace.ts';

/** Stays mounted while the sidebar is closed, so it holds all the state. */
export function HonestHeadlines( { postId }: { postId: number } ): JSX.Element {
	const client = useMemo( () => createClient( postId ), [ postId ] );
	const { draft, isTyping } = useDraft();
	const canvas = useCanvas();
	const evidence = useEvidence( canvas, draft );
	const dismissals = useDismissals( client );
	const suggestions = useSuggestions( client, postId, draft );
	const { results, retry } = useResults( client, draft );
	const review = useMemo(
		() => reviewOf( draft, results, dismissals.keys ),
		[ draft, results, dismissals.keys ]
	);
	useAnnouncement( review );

	return (
		<WorkspaceContext.Provider
			value={ { draft, isTyping, evidence, dismissals } }
		>
			<Underlines canvas={ canvas } findings={ review.open } />
			<PluginSidebar
				name="sidebar"
				title={ __( 'Honest Headlines', 'honest-headlines' ) }
				icon={ <SidebarIcon hasFindings={ review.open.length > 0 } /> }
				className="honest-headlines"
			>
				<Sidebar
					review={ review }
					suggestions={ suggestions }
					onRetry={ retry }
				/>
			</PluginSidebar>
		</WorkspaceContext.Provider>
	);
}
