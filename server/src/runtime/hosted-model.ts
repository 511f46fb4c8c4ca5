import { messageOf } from '../contract/failure.ts';
import type { ModelStatus, Provider } from '../contract/health.ts';
import { MODEL_NAMES } from './models.ts';
import type { Tenant } from './seats.ts';
import type { StoredModel } from './stored-model.ts';
import { WorkerProcess } from './worker-process.ts';

export const HOSTED_NAMES = [ ...MODEL_NAMES, 'generator-zh' ] as const;
export type HostedName = ( typeof HOSTED_NAMES )[ number ];

/** The Chinese generator needs no download and no GPU. */
export type Source = StoredModel | { name: 'generator-zh'; folder?: string };

/** A check goes before a suggestion, and the server's own thread before both. */
const NICENESS: Record< HostedName, number > = {
	faithfulness: 5,
	'generator-en': 10,
	'proofreader-en': 10,
	'generator-zh': 10,
};

/**
 * A driver can hang without a word. The CPU has no such limit, since a busy machine may keep a worker waiting.
 * It must end well before the five minutes that the plugin and nginx wait, or the CPU would never get its try.
 */
export const GPU_SILENCE_MS = 180_000;

interface Host {
	worker: WorkerProcess;
	provider: Provider;
	loading: Promise< unknown >;
	/** Set once loading has ended. */
	outcome?: Omit< ModelStatus, 'name' >;
}

/** One set of weights, and the worker that holds them while they are in use. */
export class HostedModel implements Tenant {
	readonly name: HostedName;
	readonly stored?: StoredModel;
	isRetired = false;
	/** Requests that failed on the GPU, and are being tried on the CPU. The others follow them there meanwhile. */
	cpuTrials = 0;
	#source: Source;
	#host?: Host;

	constructor( source: Source ) {
		this.name = source.name;
		this.stored = source.name === 'generator-zh' ? undefined : source;
		this.#source = source;
	}

	get status(): ModelStatus {
		const status = this.stored?.status ?? {
			name: this.name,
			state: 'cached',
		};
		const outcome = this.#host?.outcome;
		const holds =
			outcome?.state === 'failed'
				? status.state === 'cached'
				: this.#host?.worker.alive;
		return holds ? { ...status, ...outcome } : status;
	}

	/** Starts a worker if there is none, or it has died, or it is on another device. */
	async workerOn( provider: Provider ): Promise< WorkerProcess > {
		if ( ! this.#host?.worker.alive || this.#host.provider !== provider ) {
			this.unload();
			this.#host = this.#start( provider );
		}
		const { worker, loading } = this.#host;
		await loading;
		return worker;
	}

	unload(): void {
		this.#host?.worker.stop();
	}

	#start( provider: Provider ): Host {
		const source = this.#source;
		const worker = new WorkerProcess(
			NICENESS[ this.name ],
			provider === 'cpu' ? undefined : GPU_SILENCE_MS
		);
		const loading =
			source.name === 'generator-zh'
				? worker.run( 'loadComposer', { folder: source.folder } )
				: worker.run( 'load', {
						name: source.name,
						model: source.files,
						provider,
				  } );
		const host: Host = { worker, provider, loading };
		loading.then(
			() => ( host.outcome = { state: 'loaded' } ),
			( error: unknown ) => {
				host.outcome = { state: 'failed', error: messageOf( error ) };
				worker.stop();
			}
		);
		return host;
	}
}
