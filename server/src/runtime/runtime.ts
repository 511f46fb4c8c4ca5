import { Failure, messageOf } from '../contract/failure.ts';
import type {
	Device,
	Health,
	ModelStatus,
	Provider,
} from '../contract/health.ts';
import { version, type Settings } from '../settings.ts';
import { PROVIDER_NAMES, chooseDevice } from './device.ts';
import { HOSTED_NAMES, HostedModel, type HostedName } from './hosted-model.ts';
import { MODEL_NAMES, type Models } from './models.ts';
import { PATIENCE, Seats } from './seats.ts';
import { StoredModel, type OnProgress } from './stored-model.ts';
import { WorkerGone, type WorkerProcess } from './worker-process.ts';
import type { JobName, Jobs } from './worker/protocol.ts';

export interface RuntimeOptions {
	/** While a model downloads, a command waits for it; a server answers without it. */
	whileDownloading: 'wait' | 'refuse';
	onProgress?: OnProgress;
	onDevice?: ( device: Device ) => void;
}

/** A house's adapters, and the folder of its Chinese generator. */
export type HouseWeights = Partial< Record< HostedName, string > >;

export interface HouseModels extends Models {
	/** Loads each of the house's own models, which must pass its self-test. */
	warm: () => Promise< void >;
	/** Requests in flight go on, and then its workers stop. */
	retire: () => void;
	/** Stops its workers now. */
	close: () => void;
}

type Hosted = Record< HostedName, HostedModel >;
type Work< T > = ( worker: WorkerProcess ) => Promise< T >;

/** Runs each model in a worker of its own, started on first use, so that each is in memory once. */
export class Runtime implements Models {
	declare read: Models[ 'read' ];
	declare entail: Models[ 'entail' ];
	declare proofread: Models[ 'proofread' ];
	declare generate: Models[ 'generate' ];
	declare compose: Models[ 'compose' ];
	#settings: Settings;
	#options: RuntimeOptions;
	#defaults: Hosted;
	#seats: Record< HostedName, Seats >;
	#sweeper: NodeJS.Timeout;
	#device?: Promise< Device >;
	#closing = new AbortController();

	constructor( settings: Settings, options: RuntimeOptions ) {
		this.#settings = settings;
		this.#options = options;
		this.#defaults = byName( ( name ) => this.#host( name ) );
		this.#seats = byName( () => new Seats( settings.workers ) );
		this.#sweeper = setInterval(
			() =>
				HOSTED_NAMES.forEach( ( name ) => this.#seats[ name ].sweep() ),
			PATIENCE.pauseMs
		).unref();
		Object.assign( this, this.#modelsOf( this.#defaults ) );
	}

	/** The parts that a house has not trained are the default ones, in the same workers. */
	house( weights: HouseWeights ): HouseModels {
		const hosted = byName( ( name ) =>
			weights[ name ]
				? this.#host( name, weights[ name ] )
				: this.#defaults[ name ]
		);
		const own = Object.values( hosted ).filter(
			( { name } ) => weights[ name ]
		);
		return {
			...this.#modelsOf( hosted ),
			warm: async () => {
				for ( const model of own ) {
					await this.#use( model, undefined, async () => {} );
				}
			},
			retire: () =>
				own.forEach( ( model ) => ( model.isRetired = true ) ),
			close: () =>
				own.forEach( ( model ) =>
					this.#seats[ model.name ].evict( model )
				),
		};
	}

	/** Brings every model into the cache, and returns the faults. */
	async fetch(): Promise< string[] > {
		const faults: string[] = [];
		for ( const name of MODEL_NAMES ) {
			const stored = this.#defaults[ name ].stored!;
			await this.#fetch( stored );
			faults.push(
				...( stored.status.error ? [ stored.status.error ] : [] )
			);
		}
		return faults;
	}

	/** Fetches what is missing, and loads the checker and any model that failed to load. Returns the faults. */
	async mend(): Promise< string[] > {
		const faults = await this.fetch();
		for ( const name of HOSTED_NAMES ) {
			const { stored, status } = this.#defaults[ name ];
			if (
				stored?.status.state !== 'failed' &&
				( name === 'faithfulness' || status.state === 'failed' )
			) {
				await this.warm( name ).catch( ( error ) =>
					faults.push( messageOf( error ) )
				);
			}
		}
		return faults;
	}

	/** Loads a default model before anyone has to wait for it, unless a house's is in use in its place. */
	async warm( name: HostedName ): Promise< void > {
		const model = this.#defaults[ name ];
		if ( this.#seats[ name ].tenants.every( ( one ) => one === model ) ) {
			await this.#use( model, undefined, async () => {} );
		}
	}

	device(): Promise< Device > {
		return (
			this.#device ??
			this.#setDevice( chooseDevice( this.#settings.device ) )
		);
	}

	async health(): Promise< Health > {
		const device = await this.device();
		const models = HOSTED_NAMES.map(
			( name ) => this.#defaults[ name ].status
		);
		const has = ( ...states: ModelStatus[ 'state' ][] ): boolean =>
			models.some( ( { state } ) => states.includes( state ) );
		const settled = has( 'waiting', 'downloading' ) ? 'downloading' : 'ok';
		const status = has( 'failed' ) ? 'failed' : settled;
		return { status, version, device, models };
	}

	close(): void {
		this.#closing.abort();
		clearInterval( this.#sweeper );
		for ( const seats of Object.values( this.#seats ) ) {
			seats.tenants.forEach( ( tenant ) => seats.evict( tenant ) );
		}
	}

	#host( name: HostedName, weights?: string ): HostedModel {
		return new HostedModel(
			name === 'generator-zh'
				? { name, folder: weights }
				: new StoredModel( name, this.#settings, weights )
		);
	}

	#modelsOf( hosted: Hosted ): Models {
		const method =
			< Job extends JobName >( name: HostedName, job: Job ) =>
			( input: Jobs[ Job ][ 'input' ], signal?: AbortSignal ) =>
				this.#use( hosted[ name ], signal, ( worker ) =>
					worker.run( job, input, signal )
				);
		return {
			read: method( 'faithfulness', 'read' ),
			entail: method( 'faithfulness', 'entail' ),
			proofread: method( 'proofreader-en', 'entail' ),
			generate: method( 'generator-en', 'generate' ),
			compose: method( 'generator-zh', 'compose' ),
		};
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

	/** A house's weights need only a merge, which is short enough to wait for. */
	async #cache( stored: StoredModel ): Promise< void > {
		const base = this.#defaults[ stored.name ].stored!;
		if (
			this.#options.whileDownloading === 'wait' &&
			base.status.state !== 'failed'
		) {
			await this.#fetch( base );
		}
		base.assertCached();
		if ( stored !== base ) {
			await this.#fetch( stored );
			stored.assertCached();
		}
	}

	async #use< T >(
		model: HostedModel,
		signal: AbortSignal | undefined,
		work: Work< T >
	): Promise< T > {
		if ( model.stored && model.status.state !== 'loaded' ) {
			await this.#cache( model.stored );
		}
		return this.#seats[ model.name ].hold( model, signal, () =>
			this.#attempt( model, signal, work )
		);
	}

	/** A worker that started after its model was closed would never be stopped. */
	#assertOpen( model: HostedModel ): void {
		this.#closing.signal.throwIfAborted();
		if ( ! this.#seats[ model.name ].tenants.includes( model ) ) {
			throw new Failure(
				'model_failed',
				`The ${ model.name } model was closed.`
			);
		}
	}

	/** A fault on a GPU is tried again on the CPU, and the death of a worker on a new one, once. */
	async #attempt< T >(
		model: HostedModel,
		signal: AbortSignal | undefined,
		work: Work< T >,
		isRetry = false
	): Promise< T > {
		const choice = model.stored && this.device();
		const chosen = ( await choice )?.provider ?? 'cpu';
		const provider: Provider = model.cpuTrials ? 'cpu' : chosen;
		let isLoaded = false;
		try {
			this.#assertOpen( model );
			const worker = await model.workerOn( provider );
			isLoaded = true;
			return await work( worker );
		} catch ( error ) {
			signal?.throwIfAborted();
			this.#assertOpen( model );
			const failed = `The ${ model.name } model failed on ${ PROVIDER_NAMES[ provider ] }`;
			const reason = `${ failed }: ${ messageOf( error ) }.`;
			if ( provider === 'cpu' ) {
				if ( error instanceof WorkerGone && ! isRetry ) {
					return this.#attempt( model, signal, work, true );
				}
				throw new Failure( 'model_failed', reason );
			}
			// The GPU is blamed only if the CPU does better: one bad draft, or one site's bad weights, must not take it from all.
			model.cpuTrials++;
			try {
				const output = await this.#attempt( model, signal, work );
				if ( this.#device === choice ) {
					// The fault of a job can quote the draft, and this is logged.
					this.#setDevice(
						Promise.resolve( {
							provider: 'cpu',
							reason: isLoaded
								? `${ failed } while it was working.`
								: reason,
						} )
					);
				}
				return output;
			} finally {
				model.cpuTrials--;
			}
		}
	}
}

function byName< T >(
	make: ( name: HostedName ) => T
): Record< HostedName, T > {
	return Object.fromEntries(
		HOSTED_NAMES.map( ( name ) => [ name, make( name ) ] )
	) as Record< HostedName, T >;
}
