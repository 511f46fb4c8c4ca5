import express, { type Express, type RequestHandler } from 'express';
import type { Engine } from '../check/engine.ts';
import { Failure } from '../contract/failure.ts';
import type { Health } from '../contract/health.ts';
import { allowOnly } from './allow-only.ts';
import { refuseForeign } from './hosts.ts';
import { inferenceRouter } from './inference.ts';
import { openMetrics } from './metrics.ts';
import { openQueues } from './queues.ts';
import { handleError, sendFailure } from './send-failure.ts';
import { requireToken } from './token.ts';
import { Traffic, shuttingDown } from './traffic.ts';

export interface Service {
	engine: Engine;
	/** A site's live model. A request keeps the engine that it began with. */
	engineFor?: ( site?: string ) => Engine;
	/** The training routes, which ask for a token of their own. */
	training?: RequestHandler;
	health: () => Promise< Health >;
	token: string;
	/** The names that it answers to, besides loopback's and its own address. */
	hosts?: string[];
	/** The longest that one step of a suggestion waits for checks. */
	patienceMs?: number;
}

export function createApp(
	{
		engine,
		engineFor = () => engine,
		training,
		health,
		token,
		hosts = [],
		patienceMs = 3_000,
	}: Service,
	traffic = new Traffic()
): Express {
	const queues = openQueues();
	const report = async (): Promise< Health > => ( {
		...( await health() ),
		endpoint: engine.endpoint?.status,
		...( traffic.isDraining && { status: 'draining' } ),
	} );
	const metrics = openMetrics( queues, report );
	const app = express().disable( 'x-powered-by' ).disable( 'etag' );

	app.use( metrics.observe, refuseForeign( hosts, token ) );

	app.route( '/v1/health' )
		.get( async ( _request, response ) => {
			const state = await report();
			if ( state.status === 'draining' ) {
				sendFailure( response, shuttingDown(), state );
			} else {
				response.json( state );
			}
		} )
		.all( allowOnly( 'GET' ) );
	app.route( '/metrics' )
		.all( requireToken( token ) )
		.get( metrics.report )
		.all( allowOnly( 'GET' ) );

	app.use( traffic.admit );
	if ( training ) {
		app.use( training );
	}
	app.use(
		requireToken( token ),
		inferenceRouter( { engineFor, queues, traffic, patienceMs } )
	);

	app.use( ( request ) => {
		throw new Failure(
			'not_found',
			`There is no ${ request.path }. The routes are /v1/check, /v1/suggest, /v1/ledger, /v1/read, /v1/training, /v1/health and /metrics.`
		);
	} );
	return app.use( handleError );
}
