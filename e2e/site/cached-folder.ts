import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { inCache } from './paths.ts';

/**
 * Returns a folder of the cache, making it on first use. `make` works in a scratch folder and returns
 * the finished one, which is then moved into place, so an interrupted run leaves nothing that looks whole.
 */
export async function cachedFolder(
	name: string,
	make: ( scratch: string ) => Promise< string >
): Promise< string > {
	const folder = inCache( name );
	if ( existsSync( folder ) ) {
		return folder;
	}
	await mkdir( dirname( folder ), { recursive: true } );
	const scratch = await mkdtemp( `${ folder }.partial-` );
	try {
		await rename( await make( scratch ), folder );
	} catch ( error ) {
		// Another process may have finished first.
		if ( ! existsSync( folder ) ) {
			throw error;
		}
	} finally {
		await rm( scratch, { recursive: true, force: true } );
	}
	return folder;
}
