import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { Failure } from '../contract/failure.ts';
import type { PostFilter, TrainingEvent } from '../contract/house.ts';
import { sha256Of } from '../runtime/store/download.ts';
import { version } from '../settings.ts';
import type { ReadOptions } from './data/gather.ts';

export interface TrainingRequest extends Omit< ReadOptions, 'signal' > {
	posts: string;
	feedback?: string;
	clicks?: string;
	/** The live model's folder, for the report. By default, the default models. */
	against?: string;
	out: string;
	minutes: number;
	filter: PostFilter;
	/** Overrides the number that the budget would choose. */
	reportPosts?: number;
}

export type Tell = ( event: TrainingEvent ) => void;

/** A pipe would be empty the second time that it was read. */
function hashOf( file: string ): Promise< string > {
	const found = statSync( file, { throwIfNoEntry: false } );
	if ( ! found ) {
		throw new Failure( 'not_found', `${ file } does not exist.` );
	}
	if ( ! found.isFile() ) {
		throw new Failure(
			'invalid_input',
			`${ file } is not a file. Training cannot read a folder or a pipe.`
		);
	}
	return sha256Of( file );
}

/** A run goes on from a checkpoint only if this is the same. The files' names play no part. */
export async function inputsOf(
	request: TrainingRequest,
	against: string
): Promise< string > {
	const {
		posts,
		feedback,
		clicks,
		minutes,
		filter,
		reportPosts,
		encoding,
		dateOrder,
	} = request;
	const files = await Promise.all(
		[ posts, feedback, clicks ].map( async ( file ) =>
			file === undefined ? null : hashOf( file )
		)
	);
	return createHash( 'sha256' )
		.update(
			JSON.stringify( [
				version,
				files,
				against,
				minutes,
				filter,
				reportPosts,
				encoding,
				dateOrder,
			] )
		)
		.digest( 'hex' );
}
