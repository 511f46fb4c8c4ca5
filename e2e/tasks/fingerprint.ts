import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

function filesIn( root: string, path: string ): string[] {
	const stats = statSync( join( root, path ), { throwIfNoEntry: false } );
	if ( stats?.isDirectory() ) {
		return readdirSync( join( root, path ) )
			.sort()
			.flatMap( ( name ) => filesIn( root, join( path, name ) ) );
	}
	return stats ? [ path ] : [];
}

/** Changes with the name or the content of any file at or under these paths. */
export function fingerprint( root: string, paths: string[] ): string {
	const hash = createHash( 'sha256' );
	for ( const file of paths.flatMap( ( path ) => filesIn( root, path ) ) ) {
		const content = readFileSync( join( root, file ) );
		hash.update( `${ file }\0${ content.length }\0` ).update( content );
	}
	return hash.digest( 'hex' );
}
