/** What a site's jobs leave behind: figures and a few example headlines, but no article. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { job, type Job } from '../../contract/training.ts';
import { ageOf, isId, namesIn, readRecord, writeRecord } from '../disk.ts';
import type { Site } from '../sites.ts';

const REMEMBERED = 20;

const jobRecord = z.object( {
	format: z.literal( 1 ),
	job,
	/** Starts since the last new checkpoint that did not end in an orderly stop. */
	tries: z.int(),
} );
export type JobRecord = Omit< z.infer< typeof jobRecord >, 'format' >;

function fileOf( site: Site, id: string ): string {
	return join( site.folder, 'jobs', id );
}

export function hasEnded( { state }: Job ): boolean {
	return state !== 'running' && state !== 'interrupted';
}

export function readJob( site: Site, id: string ): JobRecord | undefined {
	return isId( id ) ? readRecord( fileOf( site, id ), jobRecord ) : undefined;
}

export function saveJob( site: Site, record: JobRecord ): void {
	writeRecord( fileOf( site, record.job.id ), { format: 1, ...record } );
}

/** The latest first. */
export function jobIdsOf( site: Site ): string[] {
	return namesIn( join( site.folder, 'jobs' ) )
		.filter( isId )
		.map( ( id ) => ( { id, age: ageOf( fileOf( site, id ) ) } ) )
		.sort( ( a, b ) => a.age - b.age )
		.map( ( { id } ) => id );
}

export function pruneJobs( site: Site ): void {
	for ( const id of jobIdsOf( site ).slice( REMEMBERED ) ) {
		rmSync( fileOf( site, id ), { force: true } );
	}
}
