import { z } from 'zod';
import { faithfulness, strictness } from './faithfulness.ts';
import { numberFinding } from './numbers.ts';
import {
	LIMITS,
	asides,
	asidesLieInBody,
	forwardReference,
	span,
	text,
} from './shared.ts';

/** What `model` says when no house model is live. */
export const DEFAULT_MODEL = 'default';

// A `site` of another kind is ignored, like any unknown field: a caller's own rows may have one.
export const site = z
	.string()
	.optional()
	.catch( undefined )
	.describe(
		'Whose live house model to use. By default that of the site `default`.'
	);

export const checkInput = z
	.object( {
		headline: text( LIMITS.headline ),
		body: text( LIMITS.body ),
		only: z
			.literal( 'numbers' )
			.optional()
			.describe( 'Rest the verdict on the numbers alone.' ),
		excerpt: z
			.string()
			.max( LIMITS.excerpt )
			.optional()
			.describe( 'Its numbers are reported in `excerptNumbers`.' ),
		asides: asides.optional(),
		strictness: strictness.optional(),
		site,
	} )
	.check( asidesLieInBody )
	.meta( { id: 'CheckInput' } );
export type CheckInput = z.infer< typeof checkInput >;

export const uncheckedCode = z.enum( [
	'unsupported_language',
	'models_not_ready',
	'model_failed',
] );
export type UncheckedCode = z.infer< typeof uncheckedCode >;

export const check = z
	.object( {
		headline: z.string(),
		lang: z
			.string()
			.describe(
				'`en` or `zh`; for other languages a best guess, or `und`.'
			),
		verdict: z.enum( [ 'supported', 'flagged', 'unchecked' ] ),
		reason: z
			.string()
			.optional()
			.describe(
				'Why a stage could not run. A flagged headline can have one too.'
			),
		reasonCode: uncheckedCode.optional(),
		model: z
			.string()
			.optional()
			.describe(
				'The id of the house model that was live, or `default`.'
			),
		numbers: z.array( numberFinding ),
		faithfulness: faithfulness
			.optional()
			.describe( 'Absent when the stage did not run.' ),
		forwardReferences: z.array( forwardReference ).optional(),
		payoff: span
			.nullable()
			.optional()
			.describe(
				'The sentence that answers a teaser. Null for a teaser without one; absent for a plain headline.'
			),
		appeal: z
			.number()
			.min( 0 )
			.max( 1 )
			.optional()
			.describe(
				'From the headline alone; higher draws more readers. A hint for comparing headlines, not a click rate.'
			),
		excerptNumbers: z
			.array( numberFinding )
			.optional()
			.describe(
				'Offsets are into `excerpt`. They do not affect the verdict.'
			),
		bodyNumbers: z
			.array( numberFinding )
			.optional()
			.describe(
				"Present when `asides` was sent, even empty: their numbers, and the body's own arithmetic. Offsets are into `body`. They do not affect the verdict."
			),
	} )
	.meta( { id: 'Check' } );
export type Check = z.infer< typeof check >;
