import { speak } from '@wordpress/a11y';
import { __, sprintf } from '@wordpress/i18n';
import { problemOf } from '../editor/api/problem.ts';
import { client } from './client.ts';
import type { Overview } from './contract.ts';
import { modelName } from './report-text.ts';
import { discard, sendFile } from './sending.ts';
import { type Task, useTask } from './use-task.ts';

/** `running` is `promote ID`, `delete ID`, `rollback` or `import`. */
export interface ModelActions extends Omit< Task, 'run' > {
	promote: ( id: string, override?: boolean ) => Promise< boolean >;
	rollBack: ( live: string ) => Promise< boolean >;
	remove: ( id: string ) => Promise< boolean >;
	importFile: ( file: File ) => Promise< boolean >;
}

function announce( { live }: Overview ): void {
	speak(
		sprintf(
			/* translators: %s: A model's name. */
			__( 'Now live: %s', 'honest-headlines' ),
			modelName( live )
		)
	);
}

/** Each ends by reading the overview again, since a refusal's cause may be there too. */
export function useModelActions(
	refresh: () => Promise< void >,
	pieceBytes: number,
	onLessFaithful: ( id: string ) => void
): ModelActions {
	const { run, ...task } = useTask();
	const act = (
		name: string,
		work: () => Promise< unknown >
	): Promise< boolean > => run( name, () => work().finally( refresh ) );

	return {
		...task,
		promote: ( id, override = false ) =>
			act( `promote ${ id }`, () =>
				client.promote( id, override ).then( announce, ( error ) => {
					// Its own report may show no loss, if it was compared with a model that had one.
					if ( problemOf( error ).code === 'less_faithful' ) {
						onLessFaithful( id );
					}
					throw error;
				} )
			),
		rollBack: ( live ) =>
			act( 'rollback', () => client.rollBack( live ).then( announce ) ),
		remove: ( id ) =>
			act( `delete ${ id }`, async () => {
				await client.deleteModel( id );
				speak( __( 'Model deleted.', 'honest-headlines' ) );
			} ),
		importFile: ( file ) =>
			act( 'import', async () => {
				const upload = await sendFile( file, pieceBytes );
				await client.importModel( upload ).catch( ( error ) => {
					discard( upload );
					throw error;
				} );
				speak(
					__(
						'Model imported. It is not live until you promote it.',
						'honest-headlines'
					)
				);
			} ),
	};
}
