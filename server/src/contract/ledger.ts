import { z } from 'zod';
import { numberFinding } from './numbers.ts';
import { SOURCE_LIMITS } from './read.ts';
import { LIMITS, asides, asidesLieInBody, span } from './shared.ts';

const source = z
	.object( {
		id: z.string().max( 200 ),
		text: z.string().max( SOURCE_LIMITS.characters ),
	} )
	.meta( { id: 'Source' } );
export type Source = z.infer< typeof source >;

export const ledgerInput = z
	.object( {
		headline: z.string().max( LIMITS.headline ).default( '' ),
		excerpt: z.string().max( LIMITS.excerpt ).default( '' ),
		body: z.string().max( LIMITS.body ),
		asides: asides.optional(),
		sources: z
			.array( source )
			.max( SOURCE_LIMITS.count )
			.refine(
				( all ) =>
					all.reduce( ( sum, { text } ) => sum + text.length, 0 ) <=
					SOURCE_LIMITS.charactersInAll,
				`must not be over ${ SOURCE_LIMITS.charactersInAll.toLocaleString(
					'en'
				) } characters in all`
			)
			.default( [] )
			.describe( 'What the body’s numbers are checked against.' ),
	} )
	.check( asidesLieInBody )
	.meta( { id: 'LedgerInput' } );
export type LedgerInput = z.infer< typeof ledgerInput >;

const quotation = z
	.object( {
		...span.shape,
		text: z.string(),
		source: z
			.string()
			.optional()
			.describe( 'The `id` of the source that the offsets are into.' ),
	} )
	.meta( { id: 'Quotation' } );
export type Quotation = z.infer< typeof quotation >;

const ledgerEntry = z
	.object( {
		field: z.enum( [ 'headline', 'excerpt', 'body' ] ),
		...numberFinding.partial( { explanation: true, message: true } ).shape,
		sentence: quotation.describe( 'Offsets are into the same field.' ),
		status: z
			.enum( [ ...numberFinding.shape.status.options, 'unchecked' ] )
			.describe(
				'`unchecked`: no source speaks of it. Such an entry has no explanation.'
			),
		evidence: z
			.array( quotation )
			.describe( 'Sentences of the body, or of one source.' ),
	} )
	.meta( { id: 'LedgerEntry' } );
export type LedgerEntry = z.infer< typeof ledgerEntry >;

export const ledger = z
	.object( { lang: z.string(), entries: z.array( ledgerEntry ) } )
	.meta( { id: 'Ledger' } );
export type Ledger = z.infer< typeof ledger >;
