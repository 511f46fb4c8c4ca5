import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A checkout runs the TypeScript itself; an installed package runs what was compiled from it. */
export const EXTENSION = extname( import.meta.url );

/** What a child process needs to run a file of the server. */
export function nodeOptions(): string[] {
	if ( EXTENSION !== '.ts' ) {
		return [];
	}
	const loader = createRequire( import.meta.url ).resolve( 'tsx' );
	return [ '--import', pathToFileURL( loader ).href ];
}
