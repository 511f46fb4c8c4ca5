import { isUtf8 } from 'node:buffer';
import express, { type RequestHandler } from 'express';
import { Failure } from '../contract/failure.ts';

// The longest body allowed, with every character escaped as \uXXXX.
const MEGABYTES = 8;

const parse = express.json( {
	limit: `${ MEGABYTES }mb`,
	strict: false,
	verify( _request, _response, bytes, encoding ) {
		if ( encoding === 'utf-8' && ! isUtf8( bytes ) ) {
			throw new Failure( 'invalid_json', 'The request is not in UTF-8.' );
		}
	},
} );

function failureOf( error: Error & { status?: number } ): Failure {
	if ( error instanceof Failure ) {
		return error;
	}
	switch ( error.status ) {
		case 413:
			return new Failure(
				'too_large',
				`The request is over the limit of ${ MEGABYTES } MB.`
			);
		case 415:
			return new Failure(
				'unsupported_media_type',
				`The request has an ${ error.message }.`
			);
		default:
			return new Failure(
				'invalid_json',
				`The request is not valid JSON: ${ error.message }.`
			);
	}
}

export const jsonBody: RequestHandler = ( request, response, next ) => {
	if ( request.is( 'application/json' ) === false ) {
		throw new Failure(
			'unsupported_media_type',
			'Send JSON, with the header "Content-Type: application/json".'
		);
	}
	parse( request, response, ( error ) =>
		next( error && failureOf( error ) )
	);
};
