import { z } from 'zod';
import { failure } from './failure.ts';
import { LIMITS, language, text } from './shared.ts';
import { headlineCase } from './suggest.ts';

export const CARD_FILE = 'card.json';

/** Each is a folder of a house model, named as in models/. */
export const housePart = z.enum( [
	'generator-en',
	'generator-zh',
	'faithfulness',
	'appeal',
] );
export type HousePart = z.infer< typeof housePart >;

export const PART_FILES: Record< HousePart, readonly string[] > = {
	'generator-en': [ 'adapter.safetensors' ],
	'generator-zh': [ 'encoder.onnx', 'decoder.onnx', 'vocabulary.json' ],
	faithfulness: [ 'adapter.safetensors' ],
	appeal: [ 'weights.json' ],
};

/** Fewer posts than this, after the drops, are too little data. */
export const LEAST_POSTS = 40;

export const minutes = z
	.number()
	.min( 0.1 )
	.max( 1_440 )
	.describe( 'The time budget of a whole run, with its report.' );

export const postFilter = z
	.object( {
		types: z
			.array( z.string() )
			.optional()
			.describe( 'Post types. By default `post`.' ),
		sections: z
			.array( z.string() )
			.optional()
			.describe( 'A post must be in one of them.' ),
		from: z.iso.date().optional().describe( 'The first day.' ),
		to: z.iso.date().optional().describe( 'The last day.' ),
		language: language
			.optional()
			.describe( 'By default, that of most of the posts.' ),
	} )
	.meta( { id: 'PostFilter' } );
export type PostFilter = z.infer< typeof postFilter >;

export const dropReason = z.enum( [
	'unreadable',
	'unpublished',
	'protected',
	'type',
	'section',
	'date',
	'short',
	'language',
	'duplicate',
	'numbers',
	'surplus',
] );
export type DropReason = z.infer< typeof dropReason >;

const count = z.int().min( 0 );

export const dataSummary = z
	.object( {
		read: count,
		kept: count.describe( '`training` and `heldOut` together.' ),
		training: count,
		heldOut: count.describe( 'The newest posts, which the report uses.' ),
		trainedUntil: z
			.string()
			.optional()
			.describe(
				'The date of the newest training post, as `YYYY-MM-DD hh:mm:ss`.'
			),
		language: language.describe( 'A run trains one language.' ),
		case: headlineCase
			.optional()
			.describe( 'How most of the English headlines are capitalised.' ),
		dropped: z.array(
			z.object( {
				reason: dropReason,
				count,
				examples: z.array(
					z.object( {
						place: z.string().describe( 'Such as "Row 12".' ),
						headline: z
							.string()
							.optional()
							.describe(
								'Never that of a post that is not public.'
							),
						detail: z.string().optional(),
					} )
				),
			} )
		),
		needed: count.describe( 'The fewest kept posts that a run takes.' ),
		problem: z
			.string()
			.optional()
			.describe( 'Present when there is too little data to train on.' ),
	} )
	.meta( { id: 'DataSummary' } );
export type DataSummary = z.infer< typeof dataSummary >;

const headline = text( LIMITS.headline );

/** A line of the feedback file. */
export const feedbackRow = z
	.discriminatedUnion( 'kind', [
		z.object( {
			kind: z.literal( 'suggestion' ),
			headline: headline.describe( 'The suggestion that was applied.' ),
			passedOver: z
				.array( headline )
				.max( 200 )
				.default( [] )
				.describe( 'The others on offer, and the title it replaced.' ),
			final: headline
				.optional()
				.describe( 'The title as published, if it was edited since.' ),
			body: text( LIMITS.body )
				.optional()
				.describe( 'Without it, the row trains only the ranker.' ),
		} ),
		z.object( {
			kind: z.literal( 'decision' ),
			headline,
			body: text( LIMITS.body ),
			supported: z
				.boolean()
				.describe( 'Whether the desk held the wording to be fair.' ),
		} ),
	] )
	.meta( { id: 'FeedbackRow' } );
export type FeedbackRow = z.infer< typeof feedbackRow >;

/** In order. A run skips those that it has no data or no time for. */
export const stage = z.enum( [
	'setup',
	'data',
	'ranker',
	'checker',
	'likelihood',
	'rewards',
	'report',
] );
export type Stage = z.infer< typeof stage >;

const estimate = z
	.object( { value: z.number(), low: z.number(), high: z.number() } )
	.meta( { id: 'Estimate', description: 'With its 95% interval.' } );
export type Estimate = z.infer< typeof estimate >;

const comparison = z
	.object( {
		live: estimate,
		house: estimate,
		change: estimate.describe( 'House less live, paired by post.' ),
	} )
	.meta( { id: 'Comparison' } );
export type Comparison = z.infer< typeof comparison >;

export const houseReport = z
	.object( {
		posts: count.describe( 'How many held-out posts there was time for.' ),
		against: z.string().describe( "The live model's id, or `default`." ),
		measures: z.object( {
			likeness: comparison.describe(
				'ROUGE-1 F1 of the first suggestion against the published headline, ignoring case, from 0 to 100.'
			),
			faithfulness: comparison.describe(
				"The percentage of the generator's best drafts, before any check, that the default checker supports."
			),
			numbers: comparison.describe(
				'The percentage of those drafts with no wrong or unbacked number.'
			),
			teasers: comparison.describe(
				'The percentage of suggestions that are teasers.'
			),
			length: comparison.describe( 'Of a suggestion, in characters.' ),
		} ),
		published: z
			.object( { teasers: z.number(), length: z.number() } )
			.describe( "The same two figures for the house's own headlines." ),
		examples: z.array(
			z.object( {
				published: z.string(),
				live: z.string().nullable(),
				house: z.string().nullable(),
			} )
		),
		lessFaithful: z
			.boolean()
			.describe( 'If so, promotion needs an explicit override.' ),
		warnings: z
			.array( z.object( { code: z.string(), message: z.string() } ) )
			.describe(
				'`less_faithful`, `worse_numbers`, `lenient_checker`, `few_posts`, `seen_posts` or `seen_by_live`. Later versions may add codes.'
			),
	} )
	.meta( { id: 'HouseReport' } );
export type HouseReport = z.infer< typeof houseReport >;

export const houseCard = z
	.object( {
		format: z.literal( 1 ),
		id: z
			.string()
			.regex( /^[a-z0-9][a-z0-9-]{0,63}$/ )
			.describe( 'Such as `house-20260131-3fa9c1d2`.' ),
		created: z.iso.datetime(),
		version: z.string().describe( 'Of the software that trained it.' ),
		inputs: z
			.string()
			.optional()
			.describe(
				'A hash of the files and settings that it was trained with.'
			),
		parts: z.array( housePart ),
		files: z
			.record( z.string(), z.string() )
			.describe( 'The SHA-256 of each file, by its path in the folder.' ),
		data: dataSummary,
		feedback: z.object( {
			suggestions: count,
			decisions: count,
			clickTests: count,
			skipped: count.describe( 'Rows that could not be used.' ),
		} ),
		settings: z.object( {
			minutes,
			filter: postFilter,
			device: z.string(),
			processes: count,
		} ),
		stages: z.array(
			z.object( {
				stage,
				examples: count.optional(),
				steps: count,
				seconds: z.number(),
				kept: z
					.boolean()
					.describe( 'False when it measured worse and was undone.' ),
			} )
		),
		report: houseReport,
		promotions: z
			.array(
				z.object( {
					by: z.string(),
					at: z.iso.datetime(),
					override: z.boolean(),
				} )
			)
			.default( [] ),
	} )
	.meta( { id: 'HouseCard' } );
export type HouseCard = z.infer< typeof houseCard >;

/** A line of `train --json`. The last is `done` or `failed`, unless the run was killed. */
export const trainingEvent = z.discriminatedUnion( 'event', [
	z.object( { event: z.literal( 'data' ), data: dataSummary } ),
	z.object( {
		event: z.literal( 'note' ),
		code: z
			.string()
			.describe(
				'`python_setup`, `resumed`, `restarted`, `skipped_rows`, `skipped_stage` or `undone`.'
			),
		message: z.string(),
	} ),
	z.object( {
		event: z.literal( 'progress' ),
		stage,
		share: z.number().min( 0 ).max( 1 ).describe( 'Of the whole run.' ),
		secondsLeft: z.number().min( 0 ),
		step: count.optional().describe( 'Within the stage.' ),
		loss: z.number().optional(),
	} ),
	z.object( { event: z.literal( 'checkpoint' ), stage, step: count } ),
	z.object( { event: z.literal( 'done' ), card: houseCard } ),
	failure.extend( { event: z.literal( 'failed' ) } ),
] );
export type TrainingEvent = z.infer< typeof trainingEvent >;
