import { PluginSidebar } from '@wordpress/editor';
import { useMemo } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { createClient } from '../api/client.ts';
import { useDraft } from '../article/use-draft.ts';
import { useCanvas } from '../canvas/use-canvas.ts';
import { useEvidence } from '../canvas/use-evidence.ts';
import { useResults } from '../checking/use-results.ts';
import { useNotes } from '../desk/use-notes.ts';
import { reviewOf } from '../findings/review.ts';
import { useAnnouncement } from '../findings/use-announcement.ts';
import { useDismissals } from '../findings/use-dismissals.ts';
import { PrePublishGate, WithGate } from '../gate/gate-panels.tsx';
import { useGate } from '../gate/use-gate.ts';
import { useSuggestions } from '../suggestions/use-suggestions.ts';
import { CrashGuard } from './crash-guard.tsx';
import { Sidebar } from './sidebar.tsx';
import { SidebarIcon } from './sidebar-icon.tsx';
import { Underlines } from './underlines.tsx';
import { WorkspaceContext } from './workspace.ts';

/** Stays mounted while the sidebar is closed, so it holds all the state. */
export function HonestHeadlines( { postId }: { postId: number } ): JSX.Element {
	const client = useMemo( () => createClient( postId ), [ postId ] );
	const { draft, typingIn } = useDraft();
	const canvas = useCanvas();
	const evidence = useEvidence( canvas, draft );
	const dismissals = useDismissals( client );
	const suggestions = useSuggestions( client, postId, draft );
	const { results, retry } = useResults( client, draft );
	const desk = useNotes( client, draft );
	const review = useMemo(
		() => reviewOf( draft, results, dismissals.keys, desk.notes ),
		[ draft, results, dismissals.keys, desk.notes ]
	);
	useAnnouncement( review );
	const gate = useGate( postId );

	const workspace = { draft, typingIn, evidence, dismissals };

	return (
		<WorkspaceContext.Provider value={ workspace }>
			<Underlines canvas={ canvas } review={ review } />
			<PrePublishGate gate={ gate } />
			<PluginSidebar
				name="sidebar"
				title={ __( 'Honest Headlines', 'honest-headlines' ) }
				icon={ <SidebarIcon hasFindings={ review.open.length > 0 } /> }
				className="honest-headlines"
			>
				{ /* The sidebar's content is rendered in the editor's tree, out of reach of the provider above. */ }
				<WorkspaceContext.Provider value={ workspace }>
					<CrashGuard>
						<WithGate gate={ gate }>
							<Sidebar
								review={ review }
								desk={ desk }
								suggestions={ suggestions }
								onRetry={ retry }
							/>
						</WithGate>
					</CrashGuard>
				</WorkspaceContext.Provider>
			</PluginSidebar>
		</WorkspaceContext.Provider>
	);
}
