import { z } from 'zod';
import { span } from './shared.ts';

export const strictness = z
	.enum( [ 'lenient', 'standard', 'strict' ] )
	.describe(
		'How sure the check must be that the article supports a headline. The default is `standard`.'
	);
export type Strictness = z.infer< typeof strictness >;

export const reason = z
	.object( {
		...span.shape,
		text: z.string(),
		explanation: z.string().describe( 'One sentence, in English.' ),
		message: z
			.object( { code: z.string(), args: z.array( z.string() ) } )
			.describe(
				'The explanation in parts, for clients that translate it. `code` names the fault.'
			),
		evidence: z.array( span ).describe( 'Sentences of the body.' ),
		fix: z
			.string()
			.optional()
			.describe( 'What to put in place of `text`.' ),
	} )
	.meta( {
		id: 'Reason',
		description:
			'Words of the headline that the article does not support, and why.',
	} );
export type Reason = z.infer< typeof reason >;

export const faithfulness = z
	.object( {
		score: z
			.number()
			.min( 0 )
			.max( 1 )
			.describe(
				'The chance that the article supports the headline, if honest and dishonest ones were equally common.'
			),
		supported: z.boolean(),
		evidence: z.array( span ).describe( 'Most relevant first.' ),
		reasons: z
			.array( reason )
			.describe(
				'In the order of the headline, never overlapping. Empty when it is supported, and when no words can be singled out.'
			),
	} )
	.meta( { id: 'Faithfulness' } );
export type Faithfulness = z.infer< typeof faithfulness >;
