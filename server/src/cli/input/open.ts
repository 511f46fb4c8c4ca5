import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';

/** `-` is standard input. */
export async function open( file: string ): Promise< Readable > {
	if ( file === '-' ) {
		return process.stdin;
	}
	const found = await stat( file ).catch( () => undefined );
	if ( ! found || found.isDirectory() ) {
		throw new Error(
			`${ file } ${
				found ? 'is a folder, not a file' : 'does not exist'
			}.`
		);
	}
	return createReadStream( file );
}
