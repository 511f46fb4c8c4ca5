import { Router, type Request, type RequestHandler } from 'express';
import type { z } from 'zod';
import type { Engine } from '../check/engine.ts';
import { checkInput } from '../contract/check.ts';
import { ledgerInput } from '../contract/ledger.ts';
import { parseInput } from '../contract/parse.ts';
import { readInput } from '../contract/read.ts';
import { NDJSON, suggestInput } from '../contract/suggest.ts';
import { readSource } from '../sources/read-source.ts';
import { allowOnly } from './allow-only.ts';
import { Pool } from './apart/pool.ts';
import { jsonBody, jsonWithSources } from './json-body.ts';
import { isLong } from './long-input.ts';
import { givingWay, type Queues } from './queues.ts';
import { writeLine } from './send-failure.ts';
import { perform, type Client, type Task } from './tasks.ts';
import type { Traffic } from './traffic.ts';

interface Inference {
	engineFor: ( site?: string ) => Engine;
	queues: Queues;
	traffic: Traffic;
	/** The longest that one step of a suggestion waits for checks. */
	patienceMs: number;
}

/** A request that waits must not keep its unknown fields, which may be megabytes. */
function takeInput< T >( schema: z.ZodType< T >, request: Request ): T {
	const { body } = request;
	request.body = undefined;
	return parseInput( schema, body );
}

/** The editors' routes. */
export function inferenceRouter( {
	engineFor,
	queues,
	traffic,
	patienceMs,
}: Inference ): Router {
	const pool = new Pool();

	function engineOf( task: Task ): Engine {
		const engine = engineFor(
			task.kind === 'ledger' ? undefined : task.input.site
		);
		return task.kind === 'suggest'
			? {
					...engine,
					models: givingWay(
						engine.models,
						queues.check,
						patienceMs
					),
			  }
			: engine;
	}

	/** The engine is chosen when the work begins, so a request that waited gets the model that is live by then. */
	function schedule(
		task: Task,
		client: Required< Client >
	): Promise< string | undefined > {
		if ( isLong( task ) ) {
			return queues[ `long_${ task.kind }` ].run( client.signal, () =>
				pool.perform( task, engineOf( task ), client )
			);
		}
		const work = (): Promise< string | undefined > =>
			perform( task, engineOf( task ), client );
		return task.kind === 'numbers'
			? work()
			: queues[ task.kind ].run( client.signal, work );
	}

	function answer( taskOf: ( request: Request ) => Task ): RequestHandler {
		return async ( request, response ) => {
			const task = taskOf( request );
			response.locals.kind = task.kind;
			const json = await schedule( task, {
				signal: traffic.signalOf( response ),
				onLine: ( value ) => writeLine( response, value ),
			} );
			if ( json !== undefined ) {
				response.type( 'json' ).send( json );
			} else {
				( response.headersSent
					? response
					: response.type( NDJSON )
				).end();
			}
		};
	}

	const routes: Record< string, RequestHandler[] > = {
		check: [
			jsonBody,
			answer( ( request ) => {
				const input = takeInput( checkInput, request );
				return { kind: input.only ?? 'check', input };
			} ),
		],
		suggest: [
			jsonBody,
			answer( ( request ) => ( {
				kind: 'suggest',
				input: takeInput( suggestInput, request ),
				isStream: request.accepts( 'json', NDJSON ) === NDJSON,
			} ) ),
		],
		ledger: [
			jsonWithSources,
			answer( ( request ) => ( {
				kind: 'ledger',
				input: takeInput( ledgerInput, request ),
			} ) ),
		],
		read: [
			jsonWithSources,
			async ( request, response ) => {
				const { name, data } = takeInput( readInput, request );
				const signal = traffic.signalOf( response );
				response.json(
					await queues.read.run( signal, () =>
						readSource(
							name,
							Buffer.from( data, 'base64' ),
							signal
						)
					)
				);
			},
		],
	};
	const router = Router();
	for ( const [ name, handlers ] of Object.entries( routes ) ) {
		router
			.route( `/v1/${ name }` )
			.post( handlers )
			.all( allowOnly( 'POST' ) );
	}
	return router;
}
