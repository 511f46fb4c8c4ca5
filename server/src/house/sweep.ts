import { join } from 'node:path';
import { messageOf } from '../contract/failure.ts';
import { TRAINING_LIMITS } from '../contract/training.ts';
import { tidyCache } from '../runtime/store/users.ts';
import type { Settings } from '../settings.ts';
import { ageOf, namesIn, remove } from './disk.ts';

/** Removes the uploads that nobody came back for, what a crash left half made, and merged weights that no model needs. */
export async function sweep( {
	dataFolder,
	cacheFolder,
}: Settings ): Promise< void > {
	try {
		const sites = join( dataFolder, 'sites' );
		const folders = [
			join( dataFolder, 'staging' ),
			...namesIn( sites ).map( ( name ) =>
				join( sites, name, 'uploads' )
			),
		];
		for ( const folder of folders ) {
			for ( const path of namesIn( folder ).map( ( name ) =>
				join( folder, name )
			) ) {
				if ( ageOf( path ) > TRAINING_LIMITS.uploadHours * 3_600_000 ) {
					await remove( path );
				}
			}
		}
	} catch ( error ) {
		console.error(
			`Old uploads could not be removed: ${ messageOf( error ) }`
		);
	}
	await tidyCache( cacheFolder );
}
