/** The entry point of a side process. It does one task at a time, and asks the server for each run of a large model. */
import { engineOn, type Engine } from '../../check/engine.ts';
import type { Endpoint } from '../../headlines/endpoint/endpoint.ts';
import { modelsThrough } from '../model-calls.ts';
import { perform } from '../tasks.ts';
import {
	outcomeOf,
	valueOf,
	type EngineOutline,
	type FromSide,
	type Outcome,
	type Question,
	type ToSide,
} from './protocol.ts';

const waiting = new Map< number, ( outcome: Outcome ) => void >();
let lastId = 0;
let defaults: Engine | undefined;
let engine: Engine;
let running = new AbortController();

function send( message: FromSide ): void {
	process.send!( message, undefined, {}, () => {} );
}

async function ask(
	method: Question[ 'method' ],
	input: unknown
): Promise< unknown > {
	running.signal.throwIfAborted();
	const id = ++lastId;
	const outcome = await new Promise< Outcome >( ( resolve ) => {
		waiting.set( id, resolve );
		send( { type: 'question', id, method, input } );
	} );
	waiting.delete( id );
	return valueOf( outcome );
}

function engineOf( { methods, hasEndpoint, ...house }: EngineOutline ): Engine {
	const models = modelsThrough( methods, ask );
	const endpoint = {
		headlines: ( messages, count, lang ) =>
			ask( 'endpoint', [ messages, count, lang ] ),
	} as Endpoint;
	defaults ??= engineOn( models );
	return {
		...defaults,
		...house,
		models,
		endpoint: hasEndpoint ? endpoint : undefined,
	};
}

process.on( 'message', async ( message: ToSide ) => {
	if ( message.type === 'reply' ) {
		waiting.get( message.id )?.( message.outcome );
		return;
	}
	if ( message.type === 'cancel' ) {
		running.abort();
		waiting.forEach( ( settle ) =>
			settle( { error: running.signal.reason } )
		);
		return;
	}
	running = new AbortController();
	engine = message.engine ? engineOf( message.engine ) : engine;
	const work = perform( message.task, engine, {
		signal: running.signal,
		onLine: ( value ) => send( { type: 'line', value } ),
	} );
	send( { type: 'end', outcome: await outcomeOf( work ) } );
} );

// A signal can reach the whole process group while the server is still draining.
for ( const signal of [ 'SIGINT', 'SIGTERM' ] ) {
	process.on( signal, () => {} );
}
process.on( 'disconnect', () => process.exit() );
