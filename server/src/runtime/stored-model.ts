import { join } from 'node:path';
import { Failure, messageOf } from '../contract/failure.ts';
import type { ModelStatus } from '../contract/health.ts';
import type { Settings } from '../settings.ts';
import type { ModelName } from './models.ts';
import {
	isPrepared,
	locateModel,
	prepareModel,
	type CachedModel,
} from './store/prepare.ts';
import { MODELS_FOLDER } from './store/recipe.ts';
import { noteUse, tidyCache } from './store/users.ts';
import { WorkerProcess } from './worker-process.ts';

export type OnProgress = (
	name: ModelName,
	bytes: number,
	total: number
) => void;

/** One model's way into the cache, and how far along it is. */
export class StoredModel {
	readonly name: ModelName;
	readonly files: CachedModel;
	#settings: Settings;
	#state: Omit< ModelStatus, 'name' >;
	#fetching?: Promise< void >;
	#isNoted = false;

	constructor( name: ModelName, settings: Settings, adapterFile?: string ) {
		this.name = name;
		this.files = locateModel(
			join( MODELS_FOLDER, name ),
			settings.cacheFolder,
			adapterFile
		);
		this.#settings = settings;
		this.#state = {
			state: isPrepared( this.files ) ? 'cached' : 'waiting',
		};
	}

	get status(): ModelStatus {
		return { name: this.name, ...this.#state };
	}

	/** Never rejects: the outcome is in `status`. It tries again after a failure, or if the cache was emptied. */
	async fetch(
		onProgress: OnProgress,
		signal: AbortSignal
	): Promise< void > {
		if ( this.#state.state === 'cached' ) {
			if ( isPrepared( this.files ) ) {
				if ( ! this.#isNoted ) {
					this.#isNoted = true;
					noteUse( this.files );
				}
				return;
			}
			this.#state = { state: 'waiting' };
		}
		this.#fetching ??= this.#prepare( onProgress, signal )
			.then(
				() => {
					this.#state = { state: 'cached' };
				},
				( error ) => {
					this.#state = {
						state: 'failed',
						error: messageOf( error ),
					};
				}
			)
			.finally( () => ( this.#fetching = undefined ) );
		await this.#fetching;
	}

	assertCached(): void {
		if ( this.#state.state === 'cached' && ! isPrepared( this.files ) ) {
			this.#state = { state: 'waiting' };
		}
		const { state, progress = 0, error } = this.#state;
		if ( state === 'failed' ) {
			throw new Failure(
				'model_failed',
				`The ${ this.name } model is missing. ${ error }`
			);
		}
		if ( state !== 'cached' ) {
			throw new Failure(
				'models_not_ready',
				`The ${ this.name } model is still downloading (${ Math.floor(
					progress * 100
				) }%).`
			);
		}
	}

	async #prepare(
		onProgress: OnProgress,
		signal: AbortSignal
	): Promise< void > {
		const { hub, cacheFolder } = this.#settings;
		noteUse( this.files );
		// Before the merge, which may need the room.
		await tidyCache( cacheFolder );
		if ( this.files.adapterFile ) {
			// A house's weights are merged while editors are being served.
			const worker = new WorkerProcess( 10 );
			await worker
				.run( 'prepare', { model: this.files, hub }, signal )
				.finally( () => worker.stop() );
			return;
		}
		await prepareModel(
			this.files,
			this.#settings,
			( bytes, total ) => {
				this.#state = { state: 'downloading', progress: bytes / total };
				onProgress( this.name, bytes, total );
			},
			signal
		);
	}
}
