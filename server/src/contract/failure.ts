import { z } from 'zod';

export const STATUS_OF_CODE = {
	invalid_json: 400,
	invalid_input: 400,
	unauthorized: 401,
	forbidden: 403,
	not_found: 404,
	method_not_allowed: 405,
	conflict: 409,
	less_faithful: 409,
	too_large: 413,
	unsupported_media_type: 415,
	unsupported_language: 422,
	unsupported_file: 422,
	encrypted_file: 422,
	broken_file: 422,
	scanned_file: 422,
	empty_file: 422,
	too_little_data: 422,
	busy: 429,
	model_failed: 500,
	internal_error: 500,
	models_not_ready: 503,
	shutting_down: 503,
	disk_full: 507,
} as const;
export type FailureCode = keyof typeof STATUS_OF_CODE;

export const failure = z
	.object( {
		error: z.object( {
			code: z.enum( Object.keys( STATUS_OF_CODE ) as FailureCode[] ),
			message: z.string(),
		} ),
	} )
	.meta( { id: 'Failure' } );
export type FailureBody = z.infer< typeof failure >;

/** A fault whose message is written for the caller. */
export class Failure extends Error {
	readonly code: FailureCode;

	constructor( code: FailureCode, message: string ) {
		super( message );
		this.code = code;
	}
}

export function describeFailure( error: unknown ): FailureBody {
	return {
		error: {
			code: error instanceof Failure ? error.code : 'internal_error',
			message: messageOf( error ),
		},
	};
}

export function messageOf( error: unknown ): string {
	return error instanceof Error ? error.message : String( error );
}
