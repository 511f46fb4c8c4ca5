import { Notice, Spinner } from '@wordpress/components';
import { useMemo } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { type Config, createLedgerClient } from '../client.ts';
import { useLedger } from '../use-ledger.ts';
import { Findings } from './findings.tsx';
import { Heading } from './heading.tsx';
import { SourcesCard } from './sources-card.tsx';

export function LedgerScreen( { config }: { config: Config } ): JSX.Element {
	const client = useMemo( () => createLedgerClient( config ), [ config ] );
	const { ledger, problem, change } = useLedger( client );

	return (
		<div className="honest-headlines-ledger">
			{ problem && (
				<Notice status="error" isDismissible={ false }>
					{ __(
						'The ledger could not be brought up to date.',
						'honest-headlines'
					) }{ ' ' }
					{ problem.message }
				</Notice>
			) }
			{ ! ledger && ! problem && (
				<p>
					<Spinner />
					{ __( 'Checking…', 'honest-headlines' ) }
				</p>
			) }
			{ ledger && (
				<>
					<Heading ledger={ ledger } />
					<div className="honest-headlines-ledger-columns">
						<Findings
							ledger={ ledger }
							longestNote={ config.longestNote }
							onDecide={ ( input ) =>
								change( client.decide( input ) )
							}
						/>
						<SourcesCard
							sources={ ledger.sources }
							client={ client }
							change={ change }
						/>
					</div>
				</>
			) }
		</div>
	);
}
