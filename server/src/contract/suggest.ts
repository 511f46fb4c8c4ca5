import { z } from 'zod';
import { check } from './check.ts';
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
		asides: asides.optional(),
		strictness: strictness.optional(),
	} )
	.check( asidesLieInBody )
	.meta( { id: 'SuggestInput' } );
export type SuggestInput = z.infer< typeof suggestInput >;

export const suggestion = check
	.extend( { style } )
	.meta( { id: 'Suggestion' } );
export type Suggestion = z.infer< typeof suggestion >;

export const suggestions = z
	.object( {
		suggestions: z.array( suggestion ).describe( 'Best first.' ),
		note: z
			.string()
			.optional()
			.describe( 'Why there are fewer than were asked for.' ),
	} )
	.meta( { id: 'Suggestions' } );
export type Suggestions = z.infer< typeof suggestions >;

/** Accept this to get one suggestion a line, as each passes its check. */
export const NDJSON = 'application/x-ndjson';
