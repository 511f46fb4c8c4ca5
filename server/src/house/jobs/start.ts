import { copyFile, link } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_MODEL } from '../../contract/check.ts';
import { Failure, messageOf } from '../../contract/failure.ts';
import type { Job, JobInput } from '../../contract/training.ts';
import { NO_PYTHON, pythonStatus } from '../../training/python/environment.ts';
import {
	makeFolder,
	newId,
	remove,
	stagingFolder,
	writeWhole,
} from '../disk.ts';
import type { Houses } from '../houses.ts';
import { readModelFiles, type ModelFiles } from '../library.ts';
import type { Site } from '../sites.ts';
import { Upload } from '../uploads/upload.ts';
import type { Runner } from './runner.ts';
import { busy, type Ticket } from './slot.ts';

const ROLES = [ 'posts', 'feedback', 'clicks' ] as const;

function assertTrainable(
	posts: Upload,
	{ filter, install }: JobInput,
	cacheFolder: string
): void {
	if ( ! posts.bytes ) {
		throw new Failure( 'empty_file', 'The upload of posts is empty.' );
	}
	const { preview } = posts.record;
	if (
		preview?.data?.problem &&
		isDeepStrictEqual( preview.filter, filter )
	) {
		throw new Failure( 'too_little_data', preview.data.problem );
	}
	const { ready, gigabytes, python } = pythonStatus( cacheFolder );
	if ( ! python ) {
		throw new Failure( 'conflict', NO_PYTHON );
	}
	if ( ! ready && ! install ) {
		throw new Failure(
			'conflict',
			`Training first needs a Python environment of about ${ gigabytes } GB. Send "install": true to agree.`
		);
	}
}

function liveFiles( site: Site, houses: Houses ): ModelFiles | undefined {
	const { live } = site.state();
	if ( live === DEFAULT_MODEL ) {
		return houses.fallbackFolder
			? readModelFiles( houses.fallbackFolder )
			: undefined;
	}
	try {
		return readModelFiles( site.find( live ) );
	} catch ( error ) {
		throw new Failure(
			'conflict',
			`A new model cannot be compared with the live one, ${ live }. Roll that back first. ${ messageOf(
				error
			) }`
		);
	}
}

/** Puts a job in the slot. The uploads are used up only once it is there. */
export async function startJob(
	input: JobInput,
	site: Site,
	houses: Houses,
	runner: Runner
): Promise< Job > {
	if ( runner.slot.ticket ) {
		throw busy();
	}
	const uploads = ROLES.flatMap( ( role ) => {
		const id = input[ role ];
		return id === undefined
			? []
			: [ { role, upload: Upload.find( site, id ) } ];
	} );
	assertTrainable( uploads[ 0 ]!.upload, input, houses.settings.cacheFolder );
	const { by, minutes, filter, install } = input;
	const job: Job = {
		id: newId(),
		state: 'running',
		by,
		minutes,
		started: new Date().toISOString(),
		stage: 'setup',
		share: 0,
		secondsLeft: minutes * 60,
		losses: [],
		resumes: 0,
		notes: [],
	};
	const staging = stagingFolder( site.dataFolder );
	try {
		const work = makeFolder( join( staging, job.id ) );
		const inputs: Ticket[ 'inputs' ] = { posts: '' };
		for ( const { role, upload } of uploads ) {
			inputs[ role ] = role + extname( upload.file );
			const target = join( work, inputs[ role ] );
			await link( upload.file, target ).catch( () =>
				copyFile( upload.file, target )
			);
		}
		const against = liveFiles( site, houses );
		if ( against ) {
			// A copy, since the live model may be rolled back and deleted before the report is made.
			inputs.against = 'against';
			for ( const [ path, content ] of against ) {
				writeWhole( join( work, inputs.against, path ), content );
			}
		}
		runner.slot.fill( staging, {
			format: 1,
			site: site.name,
			job,
			filter,
			install,
			inputs,
		} );
	} finally {
		await remove( staging );
	}
	await Promise.all( uploads.map( ( { upload } ) => upload.remove() ) );
	runner.look();
	return job;
}
