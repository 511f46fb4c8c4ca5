import { fork, type ChildProcess } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { EXTENSION, nodeOptions } from './node-options.ts';
import type { JobName, Jobs, Reply, Request } from './worker/protocol.ts';

const ENTRY = new URL( `./worker/main${ EXTENSION }`, import.meta.url );

/** The worker ended before it answered, so another may well succeed. */
export class WorkerGone extends Error {}

/**
 * A worker is a process and not a thread: inference blocks its thread, and a GPU driver that
 * crashes must not take the server with it.
 */
export class WorkerProcess {
	#child: ChildProcess;
	#waiting = new Map< number, ( reply: Reply ) => void >();
	#lastId = 0;
	#fault?: string;
	/** Jobs that have had no reply. A worker replies to a cancelled one too. */
	#owed = 0;
	#silenceMs?: number;
	#watchdog?: NodeJS.Timeout;

	/** `niceness` is how far below this process's priority it runs. It is stopped if it owes a reply for `silenceMs`. */
	constructor( niceness = 0, silenceMs?: number ) {
		this.#silenceMs = silenceMs;
		const priority = Math.min( 19, getPriority() + niceness );
		this.#child = fork( ENTRY, [ String( priority ) ], {
			execArgv: nodeOptions(),
			// Drivers chatter on both streams, and standard output may be carrying JSON.
			stdio: [ 'ignore', 'ignore', 'pipe', 'ipc' ],
		} );
		try {
			setPriority( this.#child.pid ?? NaN, priority );
		} catch {
			// It runs at any priority, and reports a failed start by itself.
		}
		let lastWords = '';
		this.#child.stderr?.on( 'data', ( chunk ) => {
			lastWords =
				/^\w*Error\b.*/m.exec( String( chunk ) )?.[ 0 ] ?? lastWords;
		} );
		this.#child.on( 'message', ( reply: Reply ) => {
			this.#owed--;
			this.#watch();
			this.#waiting.get( reply.id )?.( reply );
		} );
		this.#child.on( 'error', ( error ) => this.#end( error.message ) );
		this.#child.on( 'close', ( code, signal ) => {
			const how = signal ?? `code ${ code }`;
			this.#end(
				`its worker stopped with ${ how }${
					lastWords && ` (${ lastWords })`
				}`
			);
		} );
	}

	get alive(): boolean {
		return this.#fault === undefined;
	}

	run< Name extends JobName >(
		job: Name,
		input: Jobs[ Name ][ 'input' ],
		signal?: AbortSignal
	): Promise< Jobs[ Name ][ 'output' ] > {
		return new Promise( ( resolve, reject ) => {
			signal?.throwIfAborted();
			if ( this.#fault ) {
				throw new WorkerGone( this.#fault );
			}
			const id = ++this.#lastId;
			const settle = ( reply: Reply ): void => {
				this.#waiting.delete( id );
				signal?.removeEventListener( 'abort', cancel );
				if ( 'error' in reply ) {
					reject(
						new ( this.alive ? Error : WorkerGone )( reply.error )
					);
				} else {
					resolve( reply.output as Jobs[ Name ][ 'output' ] );
				}
			};
			const cancel = (): void => {
				this.#send( { id, job: 'cancel' } );
				settle( { id, error: 'it was cancelled' } );
			};
			this.#waiting.set( id, settle );
			signal?.addEventListener( 'abort', cancel );
			this.#send( { id, job, input } );
			if ( this.#owed++ === 0 ) {
				this.#watch();
			}
		} );
	}

	stop(): void {
		this.#end( 'its worker was stopped' );
		this.#child.kill( 'SIGKILL' );
	}

	#watch(): void {
		clearTimeout( this.#watchdog );
		if ( this.#owed && this.#silenceMs && this.alive ) {
			this.#watchdog = setTimeout( () => {
				this.#end(
					`its worker gave no answer for ${
						this.#silenceMs! / 1_000
					} s`
				);
				this.stop();
			}, this.#silenceMs );
		}
	}

	#send( request: Request ): void {
		// A worker that has gone reports its own cause when it closes.
		this.#child.send?.( request, () => {} );
	}

	#end( fault: string ): void {
		this.#fault ??= fault;
		clearTimeout( this.#watchdog );
		for ( const [ id, settle ] of this.#waiting ) {
			settle( { id, error: this.#fault } );
		}
	}
}
