import PQueue from 'p-queue';
import type { Models } from '../runtime/models.ts';
import { callOn, methodsOf, modelsThrough } from './model-calls.ts';
import { Refusal } from './send-failure.ts';

/** How many requests of each kind run at once, and how many more may wait. A short number check has no queue. */
export const QUEUES = {
	check: { running: 8, waiting: 100 },
	suggest: { running: 2, waiting: 16 },
	ledger: { running: 2, waiting: 50 },
	read: { running: 1, waiting: 8 },
	long_numbers: { running: 1, waiting: 16 },
	long_check: { running: 1, waiting: 16 },
	long_suggest: { running: 1, waiting: 4 },
	long_ledger: { running: 1, waiting: 16 },
};
type QueueName = keyof typeof QUEUES;

const LONGEST_RETRY_SECONDS = 60;

class Queue {
	readonly tasks: PQueue;
	#mostWaiting: number;
	/** What a request has lately taken. */
	#seconds = 1;

	constructor( { running, waiting }: { running: number; waiting: number } ) {
		this.tasks = new PQueue( { concurrency: running } );
		this.#mostWaiting = waiting;
	}

	/** When `signal` aborts this rejects at once, but work that has begun keeps its place until it has really ended. */
	run< T >( signal: AbortSignal, work: () => Promise< T > ): Promise< T > {
		return new Promise( ( resolve, reject ) => {
			signal.throwIfAborted();
			this.#refuseIfFull();
			let ticket: AbortController | undefined = new AbortController();
			const leave = (): void => {
				reject( signal.reason );
				ticket?.abort();
			};
			signal.addEventListener( 'abort', leave );
			this.tasks
				.add(
					() => {
						ticket = undefined;
						return this.#timed( work );
					},
					{ signal: ticket.signal }
				)
				.then( resolve, reject )
				.finally( () => signal.removeEventListener( 'abort', leave ) );
		} );
	}

	#refuseIfFull(): void {
		const { size, concurrency } = this.tasks;
		if ( size >= this.#mostWaiting ) {
			const seconds = Math.min(
				Math.ceil( ( this.#seconds * size ) / concurrency ),
				LONGEST_RETRY_SECONDS
			);
			throw new Refusal(
				'busy',
				`The server is busy: ${ size } requests of this kind are waiting. Try again in ${ seconds } s.`,
				seconds
			);
		}
	}

	async #timed< T >( work: () => Promise< T > ): Promise< T > {
		const start = performance.now();
		const result = await work();
		this.#seconds +=
			( ( performance.now() - start ) / 1000 - this.#seconds ) / 4;
		return result;
	}

	/** Resolves when nothing is running, or after `ms`. */
	lull( ms: number ): Promise< void > {
		return new Promise( ( resolve ) => {
			if ( ! this.tasks.pending ) {
				return resolve();
			}
			const end = (): void => {
				clearTimeout( timer );
				this.tasks.off( 'idle', end );
				resolve();
			};
			const timer = setTimeout( end, ms ).unref();
			this.tasks.on( 'idle', end );
		} );
	}
}

export type Queues = Record< QueueName, Queue >;

export function openQueues(): Queues {
	return Object.fromEntries(
		Object.entries( QUEUES ).map( ( [ name, size ] ) => [
			name,
			new Queue( size ),
		] )
	) as Queues;
}

/** Models whose every run first waits for a lull in `queue`. The wait has an end, so that they cannot starve. */
export function givingWay(
	models: Models,
	queue: Queue,
	patienceMs: number
): Models {
	return modelsThrough(
		methodsOf( models ),
		async ( method, input, signal ) => {
			await queue.lull( patienceMs );
			signal?.throwIfAborted();
			return callOn( models )( method, input, signal );
		},
		models.origin ?? models
	);
}
