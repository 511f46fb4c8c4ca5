import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { Failure } from '../contract/failure.ts';

export const LOCK = '.lock';
/** How long a killed process's lock outlives it, in seconds. */
export const STALE = 6;

/** Has a folder to itself, after waiting up to so many seconds for another process to leave it. */
export async function hold(
	folder: string,
	patience: number,
	signal?: AbortSignal
): Promise< () => Promise< void > > {
	for ( let waited = 0; waited <= patience; waited++ ) {
		try {
			const release = await lockfile.lock( folder, {
				lockfilePath: join( folder, LOCK ),
				stale: 1000 * STALE,
				update: 1000,
				// A lock is lost when the machine sleeps, which is no reason to stop.
				onCompromised() {},
			} );
			return () => release().catch( () => {} );
		} catch ( error ) {
			if ( ( error as NodeJS.ErrnoException ).code !== 'ELOCKED' ) {
				throw error;
			}
			await sleep( 1000, undefined, { signal } );
		}
	}
	throw new Failure( 'conflict', `Another run is at work in ${ folder }.` );
}
