import express, { type RequestHandler } from 'express';
import { Failure } from '../../contract/failure.ts';
import { TRAINING_LIMITS } from '../../contract/training.ts';

export const PIECE_TYPE = 'application/octet-stream';

const parse = express.raw( {
	type: PIECE_TYPE,
	limit: `${ TRAINING_LIMITS.pieceMegabytes }mb`,
} );

function failureOf( error: Error & { status?: number } ): Failure {
	return error.status === 413
		? new Failure(
				'too_large',
				`A piece is limited to ${ TRAINING_LIMITS.pieceMegabytes } MB.`
		  )
		: new Failure(
				'invalid_input',
				`The piece did not arrive whole: ${ error.message }.`
		  );
}

export const pieceBody: RequestHandler = ( request, response, next ) => {
	if ( request.is( PIECE_TYPE ) === false ) {
		throw new Failure(
			'unsupported_media_type',
			`Send the bytes with the header "Content-Type: ${ PIECE_TYPE }".`
		);
	}
	parse( request, response, ( error ) =>
		next( error && failureOf( error ) )
	);
};
