import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';

/** Locks a folder, and returns the function that unlocks it. A killed owner's lock lapses while this waits. */
export async function claimFolder(
	folder: string,
	messageIfTaken: string
): Promise< () => Promise< void > > {
	await mkdir( folder, { recursive: true } );
	const release = await lockfile
		.lock( folder, {
			lockfilePath: join( folder, 'running.lock' ),
			stale: 5_000,
			update: 1_000,
			retries: { retries: 14, factor: 1, minTimeout: 500 },
			// A laptop that slept has missed its updates; that is no reason to crash.
			onCompromised: () => {},
		} )
		.catch( ( error: { code?: string } ) => {
			throw error.code === 'ELOCKED'
				? new Error( messageIfTaken )
				: error;
		} );
	return () => release().catch( () => {} );
}
