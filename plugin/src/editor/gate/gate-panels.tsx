import { PanelBody } from '@wordpress/components';
import { PluginPrePublishPanel } from '@wordpress/editor';
import { useEffect } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { PropsWithChildren } from 'react';
import { CrashGuard } from '../components/crash-guard.tsx';
import { GateDetails } from './gate-details.tsx';
import { editedWords } from './post-store.ts';
import { policyOf } from './ruling.ts';
import type { Gate } from './use-gate.ts';
import './gate.scss';

interface Props {
	gate: Gate;
}

/** Mounted as the panel opens. Its check is stored, so Publish then waits for nothing. */
function AboutToPublish( { gate }: Props ): JSX.Element {
	const { ask } = gate;
	useEffect( () => void ask( editedWords() ), [ ask ] );
	return <GateDetails gate={ gate } />;
}

export function PrePublishGate( { gate }: Props ): JSX.Element | null {
	return gate.ruling && policyOf( gate.ruling ) === 'off' ? null : (
		<PluginPrePublishPanel
			className="honest-headlines"
			title={ __( 'Publishing gate', 'honest-headlines' ) }
			icon={ false }
			initialOpen
		>
			<CrashGuard>
				<AboutToPublish gate={ gate } />
			</CrashGuard>
		</PluginPrePublishPanel>
	);
}

/** A gate that can hold the post comes first in the sidebar, and one that only warns comes last. */
export function WithGate( {
	gate,
	children,
}: PropsWithChildren< Props > ): JSX.Element {
	const policy = gate.ruling && policyOf( gate.ruling );
	const panel = (
		<PanelBody
			title={ __( 'Publishing gate', 'honest-headlines' ) }
			initialOpen={ policy === 'require' }
		>
			<GateDetails gate={ gate } />
		</PanelBody>
	);
	return (
		<>
			{ policy === 'require' && panel }
			{ children }
			{ policy === 'warn' && panel }
		</>
	);
}
