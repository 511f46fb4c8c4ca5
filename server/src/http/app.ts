import express, {
	type ErrorRequestHandler,
	type Express,
	type RequestHandler,
	type Response,
} from 'express';
import { check } from '../check/check.ts';
import type { Engine } from '../check/engine.ts';
import { checkInput } from '../contract/check.ts';
import {
	Failure,
	STATUS_OF_CODE,
	describeFailure,
} from '../contract/failure.ts';
import type { Health } from '../contract/health.ts';
import { ledgerInput } from '../contract/ledger.ts';
import { parseInput } from '../contract/parse.ts';
import { readInput } from '../contract/read.ts';
import { NDJSON, suggestInput } from '../contract/suggest.ts';
import { suggest } from '../headlines/suggest.ts';
import { ledger } from '../ledger/ledger.ts';
import { readSource } from '../sources/read-source.ts';
import { allowOnly } from './allow-only.ts';
import { jsonBody, jsonWithSources } from './json-body.ts';
import { requireToken } from './token.ts';

interface Service {
	engine: Engine;
	/** A site's live model. A request keeps the engine that it began with. */
	engineFor?: ( site?: string ) => Engine;
	/** The training routes, which ask for a token of their own. */
	training?: RequestHandler;
	health: () => Promise< Health >;
	token: string;
}

/** Work stops when its client leaves. */
function untilClosed( response: Response ): AbortSignal {
	const controller = new AbortController();
	response.on( 'close', () => controller.abort() );
	return controller.signal;
}

/** The headers wait for the first line, so that an early fault still gets its own status. */
function writeLine( response: Response, value: unknown ): void {
	if ( ! response.headersSent ) {
		response.type( NDJSON ).set( 'X-Accel-Buffering', 'no' );
	}
	response.write( `${ JSON.stringify( value ) }\n` );
}

// Express tells an error handler by its four parameters.
// eslint-disable-next-line @typescript-eslint/no-unused-vars
const sendFailure: ErrorRequestHandler = ( error, _request, response, _ ) => {
	if ( response.destroyed ) {
		return;
	}
	const body = describeFailure( error );
	if ( ! ( error instanceof Failure ) ) {
		console.error( error );
	}
	if ( response.headersSent ) {
		writeLine( response, body );
		response.end();
	} else {
		response.status( STATUS_OF_CODE[ body.error.code ] ).json( body );
	}
};

export function createApp( {
	engine,
	engineFor = () => engine,
	training,
	health,
	token,
}: Service ): Express {
	const app = express().disable( 'x-powered-by' ).disable( 'etag' );

	app.route( '/v1/health' )
		.get( async ( _request, response ) => {
			response.json( {
				...( await health() ),
				endpoint: engine.endpoint?.status,
			} );
		} )
		.all( allowOnly( 'GET' ) );

	if ( training ) {
		app.use( training );
	}
	app.use( requireToken( token ) );

	app.route( '/v1/check' )
		.post( jsonBody, async ( request, response ) => {
			const input = parseInput( checkInput, request.body );
			response.json(
				await check(
					input,
					engineFor( input.site ),
					untilClosed( response )
				)
			);
		} )
		.all( allowOnly( 'POST' ) );

	app.route( '/v1/suggest' )
		.post( jsonBody, async ( request, response ) => {
			const input = parseInput( suggestInput, request.body );
			const signal = untilClosed( response );
			const house = engineFor( input.site );
			if ( request.accepts( 'json', NDJSON ) !== NDJSON ) {
				response.json( await suggest( input, house, { signal } ) );
				return;
			}
			const { note, remarks } = await suggest( input, house, {
				signal,
				onPass: ( suggestion ) => writeLine( response, suggestion ),
			} );
			if ( input.summary ) {
				writeLine( response, { summary: { note, remarks } } );
			}
			if ( ! response.headersSent ) {
				response.type( NDJSON );
			}
			response.end();
		} )
		.all( allowOnly( 'POST' ) );

	app.route( '/v1/ledger' )
		.post( jsonWithSources, async ( request, response ) => {
			const input = parseInput( ledgerInput, request.body );
			const signal = untilClosed( response );
			response.json( await ledger( input, engine.valueProcess, signal ) );
		} )
		.all( allowOnly( 'POST' ) );

	app.route( '/v1/read' )
		.post( jsonWithSources, async ( request, response ) => {
			const { name, data } = parseInput( readInput, request.body );
			const bytes = Buffer.from( data, 'base64' );
			response.json(
				await readSource( name, bytes, untilClosed( response ) )
			);
		} )
		.all( allowOnly( 'POST' ) );

	app.use( ( request ) => {
		throw new Failure(
			'not_found',
			`There is no ${ request.path }. The routes are /v1/check, /v1/suggest, /v1/ledger, /v1/read and /v1/health.`
		);
	} );
	return app.use( sendFailure );
}
