import { EventEmitter, once } from 'node:events';
import type { RequestHandler, Response } from 'express';
import { Failure } from '../contract/failure.ts';

/** Long enough for a last line to be sent. */
const FAREWELL_MS = 1_000;

export function shuttingDown(): Failure {
	return new Failure(
		'shutting_down',
		'The server is shutting down. Try again in a moment.'
	);
}

/** The requests in hand. Each has a signal, which aborts when its client leaves or the server cannot wait for it. */
export class Traffic {
	#open = new Map< Response, AbortController >();
	#events = new EventEmitter();
	#isDraining = false;

	get isDraining(): boolean {
		return this.#isDraining;
	}

	get size(): number {
		return this.#open.size;
	}

	readonly admit: RequestHandler = ( _request, response, next ) => {
		if ( this.#isDraining ) {
			throw shuttingDown();
		}
		const controller = new AbortController();
		this.#open.set( response, controller );
		response.on( 'close', () => {
			this.#open.delete( response );
			controller.abort();
			if ( ! this.#open.size ) {
				this.#events.emit( 'empty' );
			}
		} );
		next();
	};

	signalOf( response: Response ): AbortSignal {
		return this.#open.get( response )?.signal ?? AbortSignal.abort();
	}

	/** Admits no more, and waits for those in hand. When `deadline` aborts, they fail with `shutting_down`. */
	async drain( deadline: AbortSignal ): Promise< void > {
		this.#isDraining = true;
		await this.#untilEmpty( deadline );
		this.#open.forEach( ( controller ) =>
			controller.abort( shuttingDown() )
		);
		await this.#untilEmpty( AbortSignal.timeout( FAREWELL_MS ) );
	}

	async #untilEmpty( signal: AbortSignal ): Promise< void > {
		if ( this.#open.size ) {
			await once( this.#events, 'empty', { signal } ).catch( () => {} );
		}
	}
}
