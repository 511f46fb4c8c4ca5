import { z } from 'zod';

export const provider = z.enum( [ 'cuda', 'dml', 'coreml', 'webgpu', 'cpu' ] );
export type Provider = z.infer< typeof provider >;

export const device = z
	.object( { provider, reason: z.string() } )
	.meta( { id: 'Device' } );
export type Device = z.infer< typeof device >;

export const modelStatus = z
	.object( {
		name: z.string(),
		state: z
			.enum( [ 'waiting', 'downloading', 'cached', 'loaded', 'failed' ] )
			.describe( 'A `cached` model is loaded on first use.' ),
		progress: z
			.number()
			.min( 0 )
			.max( 1 )
			.optional()
			.describe( 'The share downloaded so far.' ),
		error: z.string().optional(),
	} )
	.meta( { id: 'ModelStatus' } );
export type ModelStatus = z.infer< typeof modelStatus >;

export const health = z
	.object( {
		status: z
			.enum( [ 'ok', 'downloading', 'failed', 'draining' ] )
			.describe(
				'Numbers are checked in every state but `draining`, which is sent with status 503 and an `error`.'
			),
		version: z.string(),
		device,
		models: z.array( modelStatus ),
		endpoint: z
			.object( {
				model: z.string(),
				error: z
					.string()
					.optional()
					.describe( 'Why its latest request failed.' ),
			} )
			.optional()
			.describe( 'The larger generator, if one is set.' ),
	} )
	.meta( { id: 'Health' } );
export type Health = z.infer< typeof health >;
