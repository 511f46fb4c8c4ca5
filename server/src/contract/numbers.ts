import { z } from 'zod';
import { span } from './shared.ts';

export const numberFinding = z
	.object( {
		...span.shape,
		text: z.string(),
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
