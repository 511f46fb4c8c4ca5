import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** Reads a JSON Lines file, gzipped when its name ends in `.gz`. */
export function readRows< T >( file: string ): T[] {
	const bytes = readFileSync( file );
	return ( file.endsWith( '.gz' ) ? gunzipSync( bytes ) : bytes )
		.toString( 'utf8' )
		.split( '\n' )
		.filter( ( line ) => line.trim() !== '' )
		.map( ( line ) => JSON.parse( line ) as T );
}
