import type { Request } from 'express';
import type { z } from 'zod';
import { Failure, messageOf } from '../../contract/failure.ts';
import { houseCard } from '../../contract/house.ts';
import {
	importInput,
	job,
	jobInput,
	overview,
	previewInput,
	promoteInput,
	rollbackInput,
	upload,
	uploadInput,
	type Overview,
} from '../../contract/training.ts';
import { exportModel, readExport } from '../../house/export-file.ts';
import { readCard } from '../../house/folder.ts';
import type { Houses } from '../../house/houses.ts';
import type { Runner } from '../../house/jobs/runner.ts';
import { startJob } from '../../house/jobs/start.ts';
import { addModel, deleteModel } from '../../house/library.ts';
import { promote, rollBack } from '../../house/promotion.ts';
import type { Site } from '../../house/sites.ts';
import type { Previews } from '../../house/uploads/previews.ts';
import { Upload } from '../../house/uploads/upload.ts';
import { pythonStatus } from '../../training/python/environment.ts';

export const TRAINING_PATH = '/v1/training';

export interface Training {
	houses: Houses;
	runner: Runner;
	previews: Previews;
}

interface Call< Input > extends Training {
	site: Site;
	/** The `{id}` of the path. */
	id: string;
	input: Input;
	request: Request;
}

/** The router and the OpenAPI file are both made from these. */
export interface Route< Input = unknown > {
	method: 'get' | 'post' | 'put' | 'delete';
	path: string;
	summary: string;
	input?: z.ZodType< Input > | 'piece';
	output?: z.ZodType | 'file';
	answer: ( call: Call< Input > ) => unknown;
}

function route< Input >( definition: Route< Input > ): Route {
	return definition as Route;
}

function overviewOf( { site, houses, runner }: Call< unknown > ): Overview {
	const { ready, gigabytes } = pythonStatus( houses.settings.cacheFolder );
	const { ticket } = runner.slot;
	let problem: string | undefined;
	try {
		houses.engineFor( site.name );
	} catch ( error ) {
		problem = messageOf( error );
	}
	return {
		...site.models(),
		problem,
		python: { ready, gigabytes },
		job: runner.jobOf( site ),
		busy: !! ticket && ticket.site !== site.name,
	};
}

function offsetOf( { query: { offset } }: Request ): number {
	if ( typeof offset !== 'string' || ! /^\d{1,15}$/.test( offset ) ) {
		throw new Failure(
			'invalid_input',
			'"offset" must be the number of bytes before this piece.'
		);
	}
	return Number( offset );
}

export const ROUTES: Route[] = [
	route( {
		method: 'get',
		path: '',
		summary:
			'Report the site’s models, its latest job and the Python environment',
		output: overview,
		answer: overviewOf,
	} ),
	route( {
		method: 'post',
		path: '/uploads',
		summary: 'Begin an upload',
		input: uploadInput,
		output: upload,
		answer: async ( { site, input } ) =>
			( await Upload.create( site, input.name ) ).status,
	} ),
	route( {
		method: 'get',
		path: '/uploads/{id}',
		summary: 'Report an upload’s size and preview',
		output: upload,
		answer: ( { site, id } ) => Upload.find( site, id ).status,
	} ),
	route( {
		method: 'put',
		path: '/uploads/{id}',
		summary: 'Add a piece to an upload',
		input: 'piece',
		output: upload,
		async answer( { site, id, request } ) {
			const found = Upload.find( site, id );
			await found.write(
				offsetOf( request ),
				request.body ?? Buffer.alloc( 0 )
			);
			return found.status;
		},
	} ),
	route( {
		method: 'delete',
		path: '/uploads/{id}',
		summary: 'Delete an upload',
		answer: ( { site, id } ) => Upload.find( site, id ).remove(),
	} ),
	route( {
		method: 'post',
		path: '/uploads/{id}/preview',
		summary: 'Begin to sort an upload into kept and dropped posts',
		input: previewInput,
		output: upload,
		answer( { site, id, input, previews } ) {
			const found = Upload.find( site, id );
			previews.start( found, input.filter );
			return found.status;
		},
	} ),
	route( {
		method: 'post',
		path: '/jobs',
		summary: 'Start training',
		input: jobInput,
		output: job,
		answer: ( { input, site, houses, runner } ) =>
			startJob( input, site, houses, runner ),
	} ),
	route( {
		method: 'get',
		path: '/jobs/{id}',
		summary: 'Report a job',
		output: job,
		answer: ( { site, id, runner } ) => runner.find( site, id ),
	} ),
	route( {
		method: 'post',
		path: '/jobs/{id}/cancel',
		summary: 'Cancel a job',
		output: job,
		answer: ( { site, id, runner } ) => runner.cancel( site, id ),
	} ),
	route( {
		method: 'post',
		path: '/models',
		summary: 'Import an exported model',
		input: importInput,
		output: houseCard,
		async answer( { site, input, houses } ) {
			const found = Upload.find( site, input.upload );
			const card = await addModel(
				await readExport( found.file ),
				site,
				houses.settings
			);
			await found.remove();
			return card;
		},
	} ),
	route( {
		method: 'get',
		path: '/models/{id}',
		summary: 'Give a model’s card',
		output: houseCard,
		answer: ( { site, id } ) => readCard( site.find( id ) ),
	} ),
	route( {
		method: 'delete',
		path: '/models/{id}',
		summary: 'Delete a model that is not live',
		output: overview,
		async answer( call ) {
			await deleteModel( call.id, call.site, call.houses.settings );
			return overviewOf( call );
		},
	} ),
	route( {
		method: 'get',
		path: '/models/{id}/export',
		summary: 'Give a model as one file',
		output: 'file',
		answer: ( { site, id } ) => exportModel( site.find( id ) ),
	} ),
	route( {
		method: 'post',
		path: '/models/{id}/promote',
		summary: 'Load a model, try it, and make it live',
		input: promoteInput,
		output: overview,
		async answer( call ) {
			await promote( call.id, call.site, call.houses, call.input );
			return overviewOf( call );
		},
	} ),
	route( {
		method: 'post',
		path: '/rollback',
		summary: 'Return to the model that was live before',
		input: rollbackInput,
		output: overview,
		async answer( call ) {
			await rollBack( call.site, call.houses, call.input );
			return overviewOf( call );
		},
	} ),
];
