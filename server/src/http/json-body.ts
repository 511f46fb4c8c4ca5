import { isUtf8 } from 'node:buffer';
import express, { type RequestHandler } from 'express';
import { Failure } from '../contract/failure.ts';

function tooLarge( megabytes: number ): Failure {
	return new Failure(
		'too_large',
		`The request is over the limit of ${ megabytes } MB.`
	);
}

function failureOf(
	error: Error & { status?: number },
	megabytes: number
): Failure {
	if ( error instanceof Failure ) {
		return error;
	}
	switch ( error.status ) {
		case 413:
			return tooLarge( megabytes );
		case 415:
			return new Failure(
				'unsupported_media_type',
				`The request has an ${ error.message }.`
			);
		default:
			return new Failure(
				'invalid_json',
				// The parser's own message quotes the text around the fault.
				`The request is not valid JSON${
					/ at position \d+(?= \(line \d+ column \d+\)$|$)/.exec(
						error.message
					)?.[ 0 ] ?? ''
				}.`
			);
	}
}

function jsonUpTo( megabytes: number ): RequestHandler {
	const parse = express.json( {
		limit: `${ megabytes }mb`,
		strict: false,
		verify( _request, _response, bytes, encoding ) {
			if ( encoding === 'utf-8' && ! isUtf8( bytes ) ) {
				throw new Failure(
					'invalid_json',
					'The request is not in UTF-8.'
				);
			}
		},
	} );
	return ( request, response, next ) => {
		if ( request.is( 'application/json' ) === false ) {
			throw new Failure(
				'unsupported_media_type',
				'Send JSON, with the header "Content-Type: application/json".'
			);
		}
		// The parser knows the limit too, but reads a request to its end before it refuses it.
		let room = megabytes * 2 ** 20;
		if ( Number( request.get( 'content-length' ) ) > room ) {
			throw tooLarge( megabytes );
		}
		const count = ( { length }: Buffer ): void => {
			room -= length;
			if ( room < 0 ) {
				request.off( 'data', count );
				next( tooLarge( megabytes ) );
			}
		};
		request.on( 'data', count );
		parse( request, response, ( error ) => {
			request.off( 'data', count );
			if ( room >= 0 ) {
				next( error && failureOf( error, megabytes ) );
			}
		} );
	};
}

/** The longest body allowed, with every character escaped as \uXXXX. */
export const jsonBody = jsonUpTo( 8 );

/** The largest file in Base64, or the longest body with the longest sources. */
export const jsonWithSources = jsonUpTo( 20 );
