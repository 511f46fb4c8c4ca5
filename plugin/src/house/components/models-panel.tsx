import { Button, Notice, VisuallyHidden } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Problem } from '../../editor/api/problem.ts';
import type { Overview } from '../contract.ts';
import { DEFAULT_MODEL } from '../report-text.ts';
import type { ModelActions } from '../use-model-actions.ts';
import { ConfirmDialog } from './confirm-dialog.tsx';
import { FileButton } from './file-button.tsx';
import { ModelRow } from './model-row.tsx';
import { Panel } from './panel.tsx';
import { ProblemNotice } from './problem-notice.tsx';

function rollBackText( id: string ): string {
	return id === DEFAULT_MODEL
		? __( 'Roll back to the default model', 'honest-headlines' )
		: sprintf(
				/* translators: %s: A model's ID. */
				__( 'Roll back to %s', 'honest-headlines' ),
				id
		  );
}

export function ModelsPanel( {
	overview: { live, previous, models, problem: damage },
	actions,
	exportUrl,
	problem,
	onOpen,
}: {
	overview: Overview;
	actions: ModelActions;
	exportUrl: string;
	problem?: Problem;
	onOpen: ( id: string ) => void;
} ): JSX.Element {
	const [ doomed, setDoomed ] = useState< string >();
	const importButton = (
		<FileButton
			label={ __( 'Import a model', 'honest-headlines' ) }
			accept=".gz,.tgz"
			isBusy={ actions.running === 'import' }
			isDisabled={ !! actions.running }
			onChoose={ actions.importFile }
		/>
	);

	return (
		<Panel
			title={ __( 'Models', 'honest-headlines' ) }
			action={ importButton }
		>
			{ ( keepFocus ) => (
				<>
					{ damage && (
						<Notice status="error" isDismissible={ false }>
							<p>
								{ __(
									'The live model cannot be opened, so the default one answers in its place. Roll back, or promote another.',
									'honest-headlines'
								) }
							</p>
							<p className="honest-headlines-house-cause">
								{ damage }
							</p>
						</Notice>
					) }
					{ problem && <ProblemNotice problem={ problem } /> }
					{ models.length ? (
						<table className="widefat honest-headlines-house-models">
							<thead>
								<tr>
									<th scope="col">
										{ __( 'Model', 'honest-headlines' ) }
									</th>
									<th scope="col">
										{ __( 'Trained', 'honest-headlines' ) }
									</th>
									<th scope="col" className="is-number">
										{ __(
											'Change in likeness',
											'honest-headlines'
										) }
									</th>
									<th scope="col">
										<VisuallyHidden>
											{ __(
												'Actions',
												'honest-headlines'
											) }
										</VisuallyHidden>
									</th>
								</tr>
							</thead>
							<tbody>
								{ [ ...models, undefined ].map( ( card ) => (
									<ModelRow
										key={ card?.id ?? DEFAULT_MODEL }
										card={ card }
										isLive={
											live ===
											( card?.id ?? DEFAULT_MODEL )
										}
										live={ models.find(
											( { id } ) => id === live
										) }
										actions={ actions }
										exportUrl={ exportUrl }
										onOpen={ onOpen }
										onDelete={ setDoomed }
										onPromoted={ keepFocus }
									/>
								) ) }
							</tbody>
						</table>
					) : (
						<p>
							{ __(
								'This site uses the default model. It has no house model yet.',
								'honest-headlines'
							) }
						</p>
					) }
					{ previous && (
						<div>
							<Button
								__next40pxDefaultSize
								variant="secondary"
								isBusy={ actions.running === 'rollback' }
								disabled={ !! actions.running }
								accessibleWhenDisabled
								onClick={ () =>
									actions.rollBack( live ).then( keepFocus )
								}
							>
								{ rollBackText( previous ) }
							</Button>
						</div>
					) }
					{ doomed && (
						<ConfirmDialog
							action={ __( 'Delete model', 'honest-headlines' ) }
							text={ sprintf(
								/* translators: %s: A model's ID. */
								__(
									'%s and its report will be deleted from the server. Export it first to keep a copy.',
									'honest-headlines'
								),
								doomed
							) }
							onAnswer={ ( isConfirmed ) => {
								setDoomed( undefined );
								if ( isConfirmed ) {
									void actions
										.remove( doomed )
										.then( keepFocus );
								}
							} }
						/>
					) }
				</>
			) }
		</Panel>
	);
}
