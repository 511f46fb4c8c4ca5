import type { ErrorRequestHandler, Response } from 'express';
import {
	Failure,
	STATUS_OF_CODE,
	describeFailure,
	type FailureCode,
} from '../contract/failure.ts';
import { NDJSON } from '../contract/suggest.ts';

/** For a failure that knows no better. The training routes are busy for as long as a job runs. */
const RETRY_SECONDS: Partial< Record< FailureCode, number > > = {
	busy: 60,
	shutting_down: 5,
};

/** A failure that knows when another try may succeed. */
export class Refusal extends Failure {
	readonly retrySeconds: number;

	constructor( code: FailureCode, message: string, retrySeconds: number ) {
		super( code, message );
		this.retrySeconds = retrySeconds;
	}
}

/** The headers wait for the first line, so that an early fault still gets its own status. */
export function writeLine( response: Response, value: unknown ): void {
	if ( ! response.headersSent ) {
		response.type( NDJSON ).set( 'X-Accel-Buffering', 'no' );
	}
	if ( ! response.writableEnded ) {
		response.write( `${ JSON.stringify( value ) }\n` );
	}
}

function framesOf( { stack = '', message }: Error ): string[] {
	return stack
		.split( '\n' )
		.filter(
			( line ) =>
				/^ {4}at .*:\d+:\d+\)?$/.test( line ) &&
				! message.includes( line )
		);
}

/** The message of an unforeseen error may quote the draft, so only its kind and its place are told. */
function logged( thrown: unknown ): Failure {
	const error = thrown instanceof Error ? thrown : new Error();
	// The system's own messages name a call and a file, which an admin needs.
	const what = 'syscall' in error ? error.message : error.name;
	console.error(
		[ `A request failed: ${ what }`, ...framesOf( error ) ].join( '\n' )
	);
	return new Failure(
		'internal_error',
		`The server failed (${ what }). Its log says where.`
	);
}

function failureOf( error: unknown ): Failure {
	if ( error instanceof URIError && 'status' in error ) {
		return new Failure(
			'invalid_input',
			'The path has a % that starts no valid escape.'
		);
	}
	return error instanceof Failure ? error : logged( error );
}

/** `more` is sent beside the error. */
export function sendFailure(
	response: Response,
	failure: Failure,
	more?: object
): void {
	const body = { ...more, ...describeFailure( failure ) };
	response.locals.failure = failure.code;
	if ( response.headersSent ) {
		writeLine( response, body );
		response.end();
		return;
	}
	const seconds =
		failure instanceof Refusal
			? failure.retrySeconds
			: RETRY_SECONDS[ failure.code ];
	if ( seconds ) {
		response.set( 'Retry-After', String( seconds ) );
	}
	response.status( STATUS_OF_CODE[ failure.code ] ).json( body );
}

export const handleError: ErrorRequestHandler = (
	error,
	_request,
	response,
	// Express tells an error handler by its four parameters.
	// eslint-disable-next-line @typescript-eslint/no-unused-vars
	_
) => {
	if ( ! response.destroyed ) {
		sendFailure( response, failureOf( error ) );
	}
};
