import { fork, type ChildProcess } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import type { Engine } from '../../check/engine.ts';
import { Failure } from '../../contract/failure.ts';
import type { Endpoint } from '../../headlines/endpoint/endpoint.ts';
import type { Models } from '../../runtime/models.ts';
import { EXTENSION, nodeOptions } from '../../runtime/node-options.ts';
import { callOn, methodsOf } from '../model-calls.ts';
import type { Client, Task } from '../tasks.ts';
import {
	outcomeOf,
	valueOf,
	type EngineOutline,
	type FromSide,
	type Outcome,
	type Question,
	type ToSide,
} from './protocol.ts';

const ENTRY = new URL( `./main${ EXTENSION }`, import.meta.url );
const MOST_HEAP_MB = 1024;
const NICENESS = 5;
/** An editor's typing cancels often, and a new process costs more than the end of most readings. */
const GRACE_MS = 5_000;

async function answer(
	{ method, input }: Question,
	engine: Engine,
	signal?: AbortSignal
): Promise< unknown > {
	if ( method !== 'endpoint' ) {
		return callOn( engine.models )( method, input, signal );
	}
	const [ messages, count, lang ] = input as Parameters<
		Endpoint[ 'headlines' ]
	>;
	return engine.endpoint!.headlines( messages, count, lang, signal );
}

function deathBy( signal: NodeJS.Signals | null ): Failure {
	// V8 aborts when its heap is full.
	return signal === 'SIGABRT'
		? new Failure(
				'too_large',
				`The text could not be read within ${ MOST_HEAP_MB } MB of memory. Leave out its largest tables.`
		  )
		: new Failure(
				'internal_error',
				'The process that reads long articles was stopped. Try again.'
		  );
}

/** A process for tasks that would hold up the server's own thread. It never keeps the server from ending. */
export class SideProcess {
	#child: ChildProcess;
	#known?: { name: string; models: WeakRef< Models > };
	#onMessage?: ( message: FromSide ) => void;
	#onDeath?: ( failure: Failure ) => void;

	constructor() {
		this.#child = fork( ENTRY, {
			execArgv: [
				...nodeOptions(),
				`--max-old-space-size=${ MOST_HEAP_MB }`,
			],
			serialization: 'advanced',
			// The report of a crash could quote the draft.
			stdio: [ 'ignore', 'ignore', 'ignore', 'ipc' ],
		} );
		this.#child
			.on(
				'message',
				( message: FromSide ) => this.#onMessage?.( message )
			)
			.on( 'error', () => this.#onDeath?.( deathBy( null ) ) )
			.on(
				'exit',
				( _code, signal ) => this.#onDeath?.( deathBy( signal ) )
			)
			.unref();
		this.#child.channel?.unref();
		try {
			setPriority(
				this.#child.pid ?? NaN,
				Math.min( 19, getPriority() + NICENESS )
			);
		} catch {
			// It works at any priority.
		}
	}

	get alive(): boolean {
		return this.#child.connected && ! this.#child.killed;
	}

	/** A cancelled task stops at its next pause. Reading has none, so a process that goes on too long is ended. */
	async perform(
		task: Task,
		engine: Engine,
		{ signal, onLine }: Client
	): Promise< string | undefined > {
		let timer: NodeJS.Timeout | undefined;
		const cancel = (): void => {
			this.#send( { type: 'cancel' } );
			timer = setTimeout( () => this.stop(), GRACE_MS ).unref();
		};
		signal?.addEventListener( 'abort', cancel );
		try {
			const outcome = await new Promise< Outcome >(
				( resolve, reject ) => {
					this.#onDeath = reject;
					this.#onMessage = async ( message ) => {
						if ( message.type === 'end' ) {
							resolve( message.outcome );
						} else if ( message.type === 'line' ) {
							onLine( message.value );
						} else if ( ! signal?.aborted ) {
							const reply = await outcomeOf(
								answer( message, engine, signal )
							);
							this.#send( {
								type: 'reply',
								id: message.id,
								outcome: reply,
							} );
						}
					};
					this.#send( {
						type: 'task',
						task,
						engine: this.#outlineIfNew( engine ),
					} );
				}
			);
			return valueOf( outcome ) as string | undefined;
		} finally {
			clearTimeout( timer );
			signal?.removeEventListener( 'abort', cancel );
			this.#onMessage = this.#onDeath = undefined;
		}
	}

	stop(): void {
		this.#child.kill( 'SIGKILL' );
	}

	/** While the engine stays the same, so does the process's memory of its answers. */
	#outlineIfNew( engine: Engine ): EngineOutline | undefined {
		const models = engine.models.origin ?? engine.models;
		if (
			this.#known?.name === engine.name &&
			this.#known.models.deref() === models
		) {
			return undefined;
		}
		this.#known = { name: engine.name, models: new WeakRef( models ) };
		return {
			name: engine.name,
			houseLanguages: engine.houseLanguages,
			case: engine.case,
			appeal: engine.appeal,
			methods: methodsOf( models ),
			hasEndpoint: !! engine.endpoint,
		};
	}

	#send( message: ToSide ): void {
		// A process that has gone is reported by its exit.
		this.#child.send?.( message, () => {} );
	}
}
