import { z } from 'zod';

/** In UTF-16 code units. The body's limit leaves room for a 100,000-word article. */
export const LIMITS = {
	headline: 500,
	excerpt: 5_000,
	body: 1_000_000,
	/** Of any list in an input. Most have a lower limit of their own. */
	items: 10_000,
	/** Each repeats its sentence in the ledger. */
	ledgerNumbers: 100_000,
} as const;

/** A string that holds more than white space. */
export function text( limit: number ): z.ZodString {
	return z.string().max( limit ).regex( /\S/, 'must not be empty' );
}

export const span = z
	.object( { start: z.int().min( 0 ), end: z.int().min( 0 ) } )
	.meta( {
		id: 'Span',
		description:
			'UTF-16 code units into the string as it was sent; `end` is exclusive.',
	} );
export type Span = z.infer< typeof span >;

export const language = z.enum( [ 'en', 'zh' ] );
export type Language = z.infer< typeof language >;

export const forwardReference = z.enum( [
	'demonstrative',
	'personal-pronoun',
	'definite-article',
	'ellipsis',
	'imperative',
	'interrogative',
	'general-noun',
	'location-adverb',
] );
export type ForwardReference = z.infer< typeof forwardReference >;

export const asides = z
	.array( span )
	.max( 2_000 )
	.describe(
		'The parts of the body that restate it: subheadings, pull quotes and captions. They are never evidence.'
	);

export const asidesLieInBody = z.refine< { body: string; asides?: Span[] } >(
	( input ) =>
		( input.asides ?? [] ).every(
			( { start, end } ) => start <= end && end <= input.body.length
		),
	{ path: [ 'asides' ], error: 'must be ranges inside the body' }
);
