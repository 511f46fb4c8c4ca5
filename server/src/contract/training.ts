import { z } from 'zod';
import { failure } from './failure.ts';
import { dataSummary, houseCard, minutes, postFilter, stage } from './house.ts';

export const TRAINING_LIMITS = {
	pieceMegabytes: 8,
	uploadMegabytes: 4_000,
	/** For each site. The oldest gives way to a new one. */
	uploads: 12,
	/** An upload that is not touched for this long is removed. */
	uploadHours: 24,
	/** Of an exported model, unpacked. */
	modelMegabytes: 200,
} as const;

const person = z
	.string()
	.max( 200 )
	.default( '' )
	.describe( 'Who asks, for the record.' );

const uploadId = z.string().max( 64 );

/** `GET /v1/training/uploads/{id}`, and the answer to each piece. */
export const upload = z
	.object( {
		id: z.string(),
		name: z.string(),
		bytes: z.int().describe( 'The offset of the next piece.' ),
		preview: z
			.object( {
				state: z.enum( [ 'running', 'done', 'failed' ] ),
				data: dataSummary.optional(),
				error: failure.shape.error.optional(),
			} )
			.optional()
			.describe( 'The latest that was asked for.' ),
	} )
	.meta( { id: 'Upload' } );
export type Upload = z.infer< typeof upload >;

/** `POST /v1/training/uploads` */
export const uploadInput = z
	.object( {
		name: z
			.string()
			.max( 255 )
			.describe( 'The file’s name. Its extension tells the format.' ),
	} )
	.meta( { id: 'UploadInput' } );

/** `POST /v1/training/uploads/{id}/preview` */
export const previewInput = z
	.object( { filter: postFilter.default( {} ) } )
	.meta( { id: 'PreviewInput' } );

/** `POST /v1/training/jobs`. The job uses up its uploads, unless it is refused. */
export const jobInput = z
	.object( {
		posts: uploadId.describe( 'An upload of WXR, CSV or JSON Lines.' ),
		feedback: uploadId
			.optional()
			.describe( 'An upload of `FeedbackRow` lines.' ),
		clicks: uploadId
			.optional()
			.describe( 'An upload of click tests, as CSV.' ),
		filter: postFilter.default( {} ),
		minutes,
		install: z
			.boolean()
			.default( false )
			.describe(
				'Consent to installing the Python environment, if it is not ready.'
			),
		by: person,
	} )
	.meta( { id: 'JobInput' } );
export type JobInput = z.infer< typeof jobInput >;

export const job = z
	.object( {
		id: z.string(),
		state: z
			.enum( [ 'running', 'interrupted', 'done', 'failed', 'cancelled' ] )
			.describe( 'An `interrupted` job is about to resume by itself.' ),
		by: z.string(),
		minutes,
		started: z.iso.datetime(),
		ended: z.iso.datetime().optional(),
		stage,
		share: z.number().min( 0 ).max( 1 ).describe( 'Of the whole run.' ),
		secondsLeft: z.number().min( 0 ),
		losses: z
			.array( z.object( { stage, step: z.int(), loss: z.number() } ) )
			.describe(
				'In order, thinned to a few hundred. Each stage has its own scale.'
			),
		checkpoint: z
			.object( { stage, step: z.int() } )
			.optional()
			.describe( 'Where it would resume.' ),
		resumes: z.int().describe( 'How often it has been started again.' ),
		data: dataSummary.optional(),
		notes: z.array( z.object( { code: z.string(), message: z.string() } ) ),
		model: z
			.string()
			.optional()
			.describe( 'The id of the model that it made.' ),
		error: failure.shape.error.optional(),
	} )
	.meta( { id: 'Job' } );
export type Job = z.infer< typeof job >;

/** `POST /v1/training/models/{id}/promote`. The id `default` returns to the default models. */
export const promoteInput = z
	.object( {
		by: person,
		override: z
			.boolean()
			.default( false )
			.describe( 'Needed for a model that measured less faithful.' ),
	} )
	.meta( { id: 'PromoteInput' } );
export type PromoteInput = z.infer< typeof promoteInput >;

/** `POST /v1/training/rollback` */
export const rollbackInput = z
	.object( {
		by: person,
		from: z
			.string()
			.max( 64 )
			.optional()
			.describe(
				'The model believed to be live, so that a second click does not go back twice.'
			),
	} )
	.meta( { id: 'RollbackInput' } );
export type RollbackInput = z.infer< typeof rollbackInput >;

/** `POST /v1/training/models` */
export const importInput = z
	.object( {
		upload: uploadId.describe( 'An upload of an exported model.' ),
	} )
	.meta( { id: 'ImportInput' } );

export const modelChange = z
	.object( {
		action: z.enum( [ 'promote', 'rollback' ] ),
		model: z.string().describe( 'What became live.' ),
		by: z.string(),
		at: z.iso.datetime(),
	} )
	.meta( { id: 'ModelChange' } );
export type ModelChange = z.infer< typeof modelChange >;

export const siteModels = z
	.object( {
		live: z.string().describe( 'A card’s id, or `default`.' ),
		previous: z
			.string()
			.optional()
			.describe( 'What a rollback returns to.' ),
		models: z.array( houseCard ).describe( 'Newest first.' ),
		changes: z
			.array( modelChange )
			.describe( 'The latest 100, newest first.' ),
	} )
	.meta( { id: 'SiteModels' } );
export type SiteModels = z.infer< typeof siteModels >;

/** `GET /v1/training`, and the answer to a promotion, a rollback and a model's deletion. */
export const overview = siteModels
	.extend( {
		python: z.object( {
			ready: z.boolean(),
			gigabytes: z.number().describe( 'What installing it takes.' ),
		} ),
		job: job.optional().describe( 'The site’s latest.' ),
		problem: z
			.string()
			.optional()
			.describe(
				'Why the live model cannot be opened. The default one answers in its place.'
			),
		busy: z.boolean().describe( 'Whether another site’s job is running.' ),
	} )
	.meta( { id: 'TrainingOverview' } );
export type Overview = z.infer< typeof overview >;
