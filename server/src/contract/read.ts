import { z } from 'zod';

export const SOURCE_LIMITS = {
	megabytes: 10,
	/** Of one source's text, and of all that go with one article. */
	characters: 1_000_000,
	charactersInAll: 2_000_000,
	count: 20,
} as const;

export const readInput = z
	.object( {
		name: z
			.string()
			.max( 500 )
			.describe(
				'The file’s name. Its extension tells text, CSV and HTML apart.'
			),
		data: z
			.string()
			.refine(
				( data ) => ! /[^A-Za-z0-9+/=\r\n]/.test( data ),
				'must be Base64'
			)
			.describe(
				`The file in Base64, up to ${ SOURCE_LIMITS.megabytes } MB before encoding.`
			),
	} )
	.meta( { id: 'ReadInput' } );

export const sourceText = z
	.object( {
		format: z.enum( [ 'text', 'html', 'csv', 'docx', 'pdf' ] ),
		text: z
			.string()
			.describe(
				'A table’s cells come one a line, each after its row and column labels.'
			),
		pagesWithoutText: z
			.array( z.int() )
			.optional()
			.describe( 'Pages of a PDF that gave no text, counted from 1.' ),
	} )
	.meta( { id: 'SourceText' } );
export type SourceText = z.infer< typeof sourceText >;
