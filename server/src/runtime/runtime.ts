import { Failure, messageOf } from '../contract/failure.ts';
import type { Device, Health, ModelStatus } from '../contract/health.ts';
import type { Commission, Composition } from '../headlines/chinese/compose.ts';
import { version, type Settings } from '../settings.ts';
import { PROVIDER_NAMES, chooseDevice } from './device.ts';
import {
	MODEL_NAMES,
	type Claim,
	type Draft,
	type Entailment,
	type ModelName,
	type Models,
	type Pair,
	type Prompt,
	type Reading,
} from './models.ts';
import { StoredModel, type OnProgress } from './stored-model.ts';
import { WorkerProcess } from './worker-process.ts';

export interface RuntimeOptions {
	/** While a model downloads, a command waits for it; a server answers without it. */
	whileDownloading: 'wait' | 'refuse';
	onProgress?: OnProgress;
	onDevice?: ( device: Device ) => void;
}

interface Host {
	worker: WorkerProcess;
	device: Device;
	loading: Promise< unknown >;
	/** Set once loading has ended. */
	outcome?: Omit< ModelStatus, 'name' >;
}

/** Runs each model in a worker of its own, started on first use, so that each is in memory once. */
export class Runtime implements Models {
	#settings: Settings;
	#options: RuntimeOptions;
	#stored: Map< ModelName, StoredModel >;
	#hosts = new Map< ModelName, Host >();
	#composer?: WorkerProcess;
	#device?: Promise< Device >;
	#closing = new AbortController();

	constructor( settings: Settings, options: RuntimeOptions ) {
		this.#settings = settings;
		this.#options = options;
		this.#stored = new Map(
			MODEL_NAMES.map( ( name ) => [
				name,
				new StoredModel( name, settings ),
			] )
		);
	}

	read( claim: Claim, signal?: AbortSignal ): Promise< Reading > {
		return this.#use( 'faithfulness', signal, ( worker ) =>
			worker.run( 'read', claim, signal )
		);
	}

	entail( pair: Pair, signal?: AbortSignal ): Promise< Entailment > {
		return this.#use( 'faithfulness', signal, ( worker ) =>
			worker.run( 'entail', pair, signal )
		);
	}

	generate( prompt: Prompt, signal?: AbortSignal ): Promise< Draft[][] > {
		return this.#use( 'generator-en', signal, ( worker ) =>
			worker.run( 'generate', prompt, signal )
		);
	}

	/** The Chinese generator needs no download and no GPU, so it has only a worker. */
	async compose(
		commission: Commission,
		signal?: AbortSignal
	): Promise< Composition > {
		this.#closing.signal.throwIfAborted();
		if ( ! this.#composer?.alive ) {
			this.#composer = new WorkerProcess();
		}
		try {
			return await this.#composer.run( 'compose', commission, signal );
		} catch ( error ) {
			signal?.throwIfAborted();
			this.#closing.signal.throwIfAborted();
			throw new Failure(
				'model_failed',
				`The generator-zh model failed: ${ messageOf( error ) }.`
			);
		}
	}

	/** Brings every model into the cache, and returns the faults. */
	async fetch(): Promise< string[] > {
		const faults: string[] = [];
		for ( const stored of this.#stored.values() ) {
			await this.#fetch( stored );
			faults.push(
				...( stored.status.error ? [ stored.status.error ] : [] )
			);
		}
		return faults;
	}

	/** Loads a model before anyone has to wait for it. */
	warm( name: ModelName ): Promise< void > {
		return this.#use( name, undefined, async () => {} );
	}

	device(): Promise< Device > {
		return (
			this.#device ??
			this.#setDevice( chooseDevice( this.#settings.device ) )
		);
	}

	async health(): Promise< Health > {
		const device = await this.device();
		const models = this.#statuses();
		const has = ( ...states: ModelStatus[ 'state' ][] ): boolean =>
			models.some( ( { state } ) => states.includes( state ) );
		const settled = has( 'waiting', 'downloading' ) ? 'downloading' : 'ok';
		const status = has( 'failed' ) ? 'failed' : settled;
		return { status, version, device, models };
	}

	close(): void {
		this.#closing.abort();
		this.#hosts.forEach( ( { worker } ) => worker.stop() );
		this.#composer?.stop();
	}

	#statuses(): ModelStatus[] {
		return [ ...this.#stored.values() ].map( ( { name, status } ) => {
			const host = this.#hosts.get( name );
			const outcome = host?.outcome;
			const holds =
				outcome?.state === 'failed'
					? status.state === 'cached'
					: host?.worker.alive;
			return holds ? { ...status, ...outcome } : status;
		} );
	}

	#fetch( stored: StoredModel ): Promise< void > {
		const { onProgress = () => {} } = this.#options;
		return stored.fetch( onProgress, this.#closing.signal );
	}

	#setDevice( device: Promise< Device > ): Promise< Device > {
		this.#device = device;
		device.then( this.#options.onDevice );
		return device;
	}

	#hostOf( { name, files }: StoredModel, device: Device ): Host {
		this.#closing.signal.throwIfAborted();
		const known = this.#hosts.get( name );
		if ( known?.worker.alive && known.device === device ) {
			return known;
		}
		known?.worker.stop();
		const worker = new WorkerProcess();
		const { provider } = device;
		const loading = worker.run( 'load', { name, model: files, provider } );
		const host: Host = { worker, device, loading };
		loading.then(
			() => ( host.outcome = { state: 'loaded' } ),
			( error ) => {
				host.outcome = { state: 'failed', error: messageOf( error ) };
				worker.stop();
			}
		);
		this.#hosts.set( name, host );
		return host;
	}

	async #use< T >(
		name: ModelName,
		signal: AbortSignal | undefined,
		work: ( worker: WorkerProcess ) => Promise< T >
	): Promise< T > {
		const stored = this.#stored.get( name )!;
		if (
			this.#options.whileDownloading === 'wait' &&
			stored.status.state !== 'failed'
		) {
			await this.#fetch( stored );
		}
		stored.assertCached();
		const choice = this.device();
		const device = await choice;
		const { worker, loading } = this.#hostOf( stored, device );
		try {
			await loading;
			return await work( worker );
		} catch ( error ) {
			signal?.throwIfAborted();
			this.#closing.signal.throwIfAborted();
			const reason = `The ${ name } model failed on ${
				PROVIDER_NAMES[ device.provider ]
			}: ${ messageOf( error ) }.`;
			if ( device.provider === 'cpu' ) {
				throw new Failure( 'model_failed', reason );
			}
			if ( this.#device === choice ) {
				this.#setDevice(
					Promise.resolve( { provider: 'cpu', reason } )
				);
			}
			return this.#use( name, signal, work );
		}
	}
}
