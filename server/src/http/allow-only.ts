import type { RequestHandler } from 'express';
import { Failure } from '../contract/failure.ts';

export function allowOnly( method: string ): RequestHandler {
	return ( request, response ) => {
		response.set( 'Allow', method );
		throw new Failure(
			'method_not_allowed',
			`Use ${ method } for ${ request.baseUrl }${ request.path }.`
		);
	};
}
