import { Button, Card, CardBody, CardHeader } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { trash } from '@wordpress/icons';
import type { LedgerClient, Source } from '../client.ts';
import type { Change } from '../use-ledger.ts';
import { AddSources } from './add-sources.tsx';
import { FormDialog } from './form-dialog.tsx';
import { SourceDialog } from './source-dialog.tsx';

export function SourcesCard( {
	sources,
	client,
	change,
}: {
	sources: Source[];
	client: LedgerClient;
	change: Change;
} ): JSX.Element {
	const [ opened, setOpened ] = useState< Source >();
	const [ doomed, setDoomed ] = useState< Source >();
	const title = __( 'Sources', 'honest-headlines' );

	return (
		<Card
			size="small"
			role="region"
			aria-label={ title }
			className="honest-headlines-sources"
		>
			<CardHeader>
				<h3>{ title }</h3>
			</CardHeader>
			<CardBody>
				<ul>
					{ sources.map( ( source ) => (
						<li key={ source.id }>
							<div>
								<Button
									variant="link"
									size="compact"
									onClick={ () => setOpened( source ) }
								>
									{ source.name }
								</Button>
								<p className="honest-headlines-ledger-detail">
									{ source.byline }
								</p>
								{ source.unread_pages && (
									<p>
										{ sprintf(
											/* translators: %s: Page numbers, such as "2, 5". */
											__(
												'Pages without text, which were not read: %s',
												'honest-headlines'
											),
											source.unread_pages
										) }
									</p>
								) }
							</div>
							<Button
								size="small"
								icon={ trash }
								label={ sprintf(
									/* translators: %s: The name of a source. */
									__( 'Remove %s', 'honest-headlines' ),
									source.name
								) }
								onClick={ () => setDoomed( source ) }
							/>
						</li>
					) ) }
				</ul>
				<AddSources client={ client } change={ change } />
			</CardBody>
			{ opened && (
				<SourceDialog
					source={ opened }
					client={ client }
					onClose={ () => setOpened( undefined ) }
				/>
			) }
			{ doomed && (
				<FormDialog
					title={ __( 'Remove source', 'honest-headlines' ) }
					onSubmit={ () => change( client.remove( doomed.id ) ) }
					onClose={ () => setDoomed( undefined ) }
				>
					<p>
						{ sprintf(
							/* translators: %s: The name of a source. */
							__(
								'The text of “%s” is deleted for good. Decisions that name it stand.',
								'honest-headlines'
							),
							doomed.name
						) }
					</p>
				</FormDialog>
			) }
		</Card>
	);
}
