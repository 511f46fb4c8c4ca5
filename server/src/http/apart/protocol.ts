import type { Engine } from '../../check/engine.ts';
import { Failure, type FailureCode } from '../../contract/failure.ts';
import { EndpointFault } from '../../headlines/endpoint/chat.ts';
import type { Method } from '../model-calls.ts';
import type { Task } from '../tasks.ts';

/** What a side process cannot read from the default model's files. */
export interface EngineOutline
	extends Pick< Engine, 'name' | 'houseLanguages' | 'case' | 'appeal' > {
	methods: Method[];
	hasEndpoint: boolean;
}

/** An error loses its class and its own fields on the way between processes. */
export type Outcome =
	| { value: unknown }
	| { error: unknown; kind?: FailureCode | 'endpoint' };

export type ToSide =
	/** Without `engine`, that of the task before. */
	| { type: 'task'; task: Task; engine?: EngineOutline }
	| { type: 'cancel' }
	| { type: 'reply'; id: number; outcome: Outcome };

export interface Question {
	method: Method | 'endpoint';
	input: unknown;
}

export type FromSide =
	| ( Question & { type: 'question'; id: number } )
	| { type: 'line'; value: unknown }
	| { type: 'end'; outcome: Outcome };

export async function outcomeOf(
	work: Promise< unknown >
): Promise< Outcome > {
	try {
		return { value: await work };
	} catch ( error ) {
		if ( error instanceof EndpointFault ) {
			return { error, kind: 'endpoint' };
		}
		if ( error instanceof Failure ) {
			return { error, kind: error.code };
		}
		// The reason of an abort is a DOMException, which Node 20 cannot send.
		return {
			error:
				error instanceof DOMException
					? new Error( error.message )
					: error,
		};
	}
}

export function valueOf( outcome: Outcome ): unknown {
	if ( 'value' in outcome ) {
		return outcome.value;
	}
	const { error, kind } = outcome;
	if ( ! kind ) {
		throw error;
	}
	const { message } = error as Error;
	throw kind === 'endpoint'
		? new EndpointFault( message )
		: new Failure( kind, message );
}
