import { z } from 'zod';
import { check, site } from './check.ts';
import { strictness } from './faithfulness.ts';
import {
	LIMITS,
	asides,
	asidesLieInBody,
	forwardReference,
	text,
} from './shared.ts';

export const style = z.enum( [ 'plain', 'number', 'teaser' ] );
export type Style = z.infer< typeof style >;

export const requestedStyle = z.enum( [
	...style.options,
	...forwardReference.options,
] );
export type RequestedStyle = z.infer< typeof requestedStyle >;

export const headlineCase = z.enum( [ 'sentence', 'title', 'capitals' ] );
export type HeadlineCase = z.infer< typeof headlineCase >;

export const suggestInput = z
	.object( {
		body: text( LIMITS.body ),
		headline: z
			.string()
			.max( LIMITS.headline )
			.optional()
			.describe( 'A headline to rework. An empty one is ignored.' ),
		count: z.int().min( 1 ).max( 20 ).default( 5 ),
		styles: z.array( requestedStyle ).min( 1 ).optional(),
		maxLength: z
			.int()
			.min( 1 )
			.optional()
			.describe( 'The longest headline wanted, in characters.' ),
		exclude: z
			.array( z.string().max( LIMITS.headline ) )
			.max( 200 )
			.optional()
			.describe(
				'Headlines already seen. Send them to get different ones.'
			),
		case: headlineCase
			.optional()
			.describe(
				'How English headlines are capitalised. By default as written, which is sentence case.'
			),
		summary: z
			.boolean()
			.optional()
			.describe( 'End a stream with a `Summary` line.' ),
		asides: asides.optional(),
		strictness: strictness.optional(),
		site,
	} )
	.check( asidesLieInBody )
	.meta( { id: 'SuggestInput' } );
export type SuggestInput = z.infer< typeof suggestInput >;

export const suggestion = check
	.extend( { style } )
	.meta( { id: 'Suggestion' } );
export type Suggestion = z.infer< typeof suggestion >;

export const remark = z
	.object( {
		code: z
			.string()
			.describe(
				'`fewer`, and then why candidates were dropped, such as `unsupported`, `long`, `repeated` or `style`; `grief`, for no teasers; `endpoint_failed`. Later versions may add codes.'
			),
		count: z
			.int()
			.optional()
			.describe( 'How many candidates were dropped.' ),
	} )
	.meta( { id: 'Remark' } );
export type Remark = z.infer< typeof remark >;

const explanation = {
	note: z
		.string()
		.optional()
		.describe(
			'Why there are fewer than were asked for or no teasers, or that the endpoint failed.'
		),
	remarks: z
		.array( remark )
		.optional()
		.describe( 'The same as `note`, in codes.' ),
};

/** The wrapper tells it from a suggestion, even when it is empty. */
export const summaryLine = z
	.object( { summary: z.object( explanation ) } )
	.meta( { id: 'Summary' } );
export type Summary = z.infer< typeof summaryLine >[ 'summary' ];

export const suggestions = z
	.object( {
		suggestions: z.array( suggestion ).describe( 'Best first.' ),
		...explanation,
	} )
	.meta( { id: 'Suggestions' } );
export type Suggestions = z.infer< typeof suggestions >;

/** Accept this to get one suggestion a line, as each passes its check. */
export const NDJSON = 'application/x-ndjson';
