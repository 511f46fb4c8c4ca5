import { z } from 'zod';
import { span } from './shared.ts';

export const numberFinding = z
	.object( {
		...span.shape,
		text: z.string(),
		key: z
			.string()
			.describe(
				'Names the number and its claim within their field. It changes when either is edited, and not when another number is.'
			),
		status: z
			.enum( [ 'supported', 'conflict', 'missing' ] )
			.describe(
				'`conflict`: the body says otherwise. `missing`: nothing in the body backs it.'
			),
		explanation: z.string().describe( 'One sentence, in English.' ),
		message: z
			.object( { code: z.string(), args: z.array( z.string() ) } )
			.describe(
				'The explanation in parts, for clients that translate it.'
			),
		evidence: z.array( span ).describe( 'Sentences of the body.' ),
		fix: z
			.string()
			.optional()
			.describe( 'What to put in place of `text`.' ),
	} )
	.meta( { id: 'NumberFinding' } );
export type NumberFinding = z.infer< typeof numberFinding >;
