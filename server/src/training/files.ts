import {
	existsSync,
	readFileSync,
	renameSync,
	truncateSync,
	writeFileSync,
} from 'node:fs';

export function readLines< T >( file: string ): T[] {
	return readFileSync( file, 'utf8' )
		.split( '\n' )
		.filter( Boolean )
		.map( ( line ) => JSON.parse( line ) as T );
}

/** For a file that grows by a line at a time. Half a line, left by a kill or a full disk, is cut off. */
export function readJournal< T >( file: string ): T[] {
	if ( ! existsSync( file ) ) {
		return [];
	}
	truncateSync( file, readFileSync( file ).lastIndexOf( '\n' ) + 1 );
	return readLines( file );
}

/** The file appears whole, or stays as it was. */
export function writeWhole( file: string, content: string ): void {
	writeFileSync( `${ file }.partial`, content, { flush: true } );
	renameSync( `${ file }.partial`, file );
}

export function writeLines( file: string, rows: unknown[] ): void {
	writeWhole(
		file,
		rows.map( ( row ) => `${ JSON.stringify( row ) }\n` ).join( '' )
	);
}
