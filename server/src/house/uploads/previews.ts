import PQueue from 'p-queue';
import type { PostFilter } from '../../contract/house.ts';
import { upload as uploadSchema } from '../../contract/training.ts';
import { newId } from '../disk.ts';
import { commandFor, runInBackground } from '../jobs/background.ts';
import type { Preview, Upload } from './upload.ts';

type Outcome = Omit< Preview, 'id' | 'filter' >;

const SELECT = commandFor( new URL( './preview-main', import.meta.url ) );

async function select(
	file: string,
	filter: PostFilter,
	signal: AbortSignal
): Promise< Outcome > {
	let answer = '';
	const end = await runInBackground(
		[ ...SELECT, file, JSON.stringify( filter ) ],
		( line ) => ( answer = line ),
		signal
	);
	try {
		return uploadSchema.shape.preview
			.unwrap()
			.parse( JSON.parse( answer ) );
	} catch {
		return {
			state: 'failed',
			error: {
				code: signal.aborted ? 'shutting_down' : 'internal_error',
				message: `The preview did not finish: ${ end }.`,
			},
		};
	}
}

/** Makes one preview at a time, in the background, and leaves it with its upload for any server to read. */
export class Previews {
	#queue = new PQueue( { concurrency: 1 } );
	#running = new Set< AbortController >();

	start( upload: Upload, filter: PostFilter ): void {
		const id = newId();
		upload.setPreview( { id, filter, state: 'running' } );
		const stopping = new AbortController();
		// The upload may have been changed, used or deleted, or a newer preview asked for.
		const ifStillWanted = ( act: () => void ): void => {
			try {
				if ( upload.record.preview?.id === id ) {
					return act();
				}
			} catch {}
			stopping.abort();
		};
		const beat = setInterval(
			() => ifStillWanted( () => upload.touch() ),
			1_000
		);
		this.#running.add( stopping );
		void this.#queue.add( async () => {
			const outcome = await select(
				upload.file,
				filter,
				stopping.signal
			);
			clearInterval( beat );
			this.#running.delete( stopping );
			ifStillWanted( () =>
				upload.setPreview( { id, filter, ...outcome } )
			);
		} );
	}

	async close(): Promise< void > {
		this.#running.forEach( ( stopping ) => stopping.abort() );
		await this.#queue.onIdle();
	}
}
