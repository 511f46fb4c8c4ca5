import { check } from '../check/check.ts';
import type { Engine } from '../check/engine.ts';
import type { CheckInput } from '../contract/check.ts';
import type { LedgerInput } from '../contract/ledger.ts';
import type { SuggestInput } from '../contract/suggest.ts';
import { suggest } from '../headlines/suggest.ts';
import { ledger } from '../ledger/ledger.ts';

/** A request's work, as data that can go to another process. */
export type Task =
	| { kind: 'numbers' | 'check'; input: CheckInput }
	| { kind: 'suggest'; input: SuggestInput; isStream: boolean }
	| { kind: 'ledger'; input: LedgerInput };

export interface Client {
	signal?: AbortSignal;
	/** Takes each line of a stream. */
	onLine: ( value: unknown ) => void;
}

async function answerOf(
	task: Task,
	engine: Engine,
	{ signal, onLine }: Client
): Promise< object | undefined > {
	if ( task.kind === 'ledger' ) {
		return ledger( task.input, engine.valueProcess, signal );
	}
	if ( task.kind !== 'suggest' ) {
		return check( task.input, engine, signal );
	}
	if ( ! task.isStream ) {
		return suggest( task.input, engine, { signal } );
	}
	const { note, remarks } = await suggest( task.input, engine, {
		signal,
		onPass: onLine,
	} );
	if ( task.input.summary ) {
		onLine( { summary: { note, remarks } } );
	}
	return undefined;
}

/** The answer in JSON, which passes between processes faster than the objects would. A stream has none. */
export async function perform(
	task: Task,
	engine: Engine,
	client: Client
): Promise< string | undefined > {
	const answer = await answerOf( task, engine, client );
	return answer && JSON.stringify( answer );
}
