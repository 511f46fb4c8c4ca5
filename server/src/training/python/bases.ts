import { copyFile, link, mkdir, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { MODEL_NAMES } from '../../runtime/models.ts';
import { locateModel } from '../../runtime/store/prepare.ts';
import { MODELS_FOLDER } from '../../runtime/store/recipe.ts';

/** Gives the server's own base files the names that Python expects, so that nothing is downloaded twice. */
export async function layOutBases(
	folder: string,
	cacheFolder: string
): Promise< void > {
	await rm( folder, { recursive: true, force: true } );
	for ( const name of MODEL_NAMES ) {
		await mkdir( join( folder, name ), { recursive: true } );
		const { baseFiles } = locateModel(
			join( MODELS_FOLDER, name ),
			cacheFolder
		);
		for ( const [ file, source ] of Object.entries( baseFiles ) ) {
			const target = join( folder, name, file );
			// Windows lets few users make a symbolic link.
			await symlink( source, target )
				.catch( () => link( source, target ) )
				.catch( () => copyFile( source, target ) );
		}
	}
}
