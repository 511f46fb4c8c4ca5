import { Button, ExternalLink, Flex, Notice } from '@wordpress/components';
import { useRef } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { GateFindings } from './gate-findings.tsx';
import { summaryOf } from './gate-text.ts';
import { OverrideForm } from './override-form.tsx';
import { editedWords } from './post-store.ts';
import { rulingOn } from './ruling.ts';
import type { Gate } from './use-gate.ts';

export function GateDetails( { gate }: { gate: Gate } ): JSX.Element {
	const { isBusy, problem, ask, override } = gate;
	// The editor renders this again at each pause in typing.
	const ruling = rulingOn( editedWords(), gate );
	const summary = useRef< HTMLParagraphElement >( null );
	return (
		<div className="honest-headlines-section honest-headlines-gate">
			<p ref={ summary } role="status" tabIndex={ -1 }>
				{ isBusy && __( 'Asking the gate…', 'honest-headlines' ) }
				{ ! isBusy && ! problem && ruling && summaryOf( ruling ) }
			</p>
			{ problem && (
				<Notice status="error" isDismissible={ false }>
					{ problem.message }
				</Notice>
			) }
			{ ruling?.gap && <p>{ ruling.gap }</p> }
			<GateFindings findings={ ruling?.blocking ?? [] } />
			{ ruling?.isHeld && ruling.warnings.length > 0 && (
				<h3>{ __( 'Also open', 'honest-headlines' ) }</h3>
			) }
			<GateFindings findings={ ruling?.warnings ?? [] } />
			{ ruling?.isHeld && ruling.canOverride && (
				<OverrideForm
					isBusy={ isBusy }
					onOverride={ ( reason ) => {
						// The form is about to go, and would take the focus with it.
						summary.current?.focus();
						void override( reason );
					} }
				/>
			) }
			<Flex wrap>
				<Button variant="link" onClick={ () => ask( editedWords() ) }>
					{ __( 'Ask the gate now', 'honest-headlines' ) }
				</Button>
				{ ruling && (
					<ExternalLink href={ ruling.url }>
						{ __( 'Record', 'honest-headlines' ) }
					</ExternalLink>
				) }
			</Flex>
		</div>
	);
}
