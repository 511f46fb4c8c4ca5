/** Writes to the data folder: whole or not at all, and for the server's user alone. */
import { randomBytes } from 'node:crypto';
import {
	closeSync,
	fsyncSync,
	mkdirSync,
	openSync,
	readFileSync,
	readdirSync,
	renameSync,
	rmSync,
	statSync,
	writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { Failure, messageOf } from '../contract/failure.ts';

export function newId(): string {
	return randomBytes( 8 ).toString( 'hex' );
}

export function isId( text: string ): boolean {
	return /^[0-9a-f]{16}$/.test( text );
}

export function codeOf( error: unknown ): string | undefined {
	return ( error as NodeJS.ErrnoException | undefined )?.code;
}

export function makeFolder( folder: string ): string {
	mkdirSync( folder, { recursive: true, mode: 0o700 } );
	return folder;
}

export function remove( path: string ): Promise< void > {
	return rm( path, { recursive: true, force: true, maxRetries: 3 } );
}

export function namesIn( folder: string ): string[] {
	try {
		return readdirSync( folder );
	} catch ( error ) {
		if ( [ 'ENOENT', 'ENOTDIR' ].includes( codeOf( error )! ) ) {
			return [];
		}
		throw error;
	}
}

export function ageOf( path: string ): number {
	return (
		Date.now() -
		( statSync( path, { throwIfNoEntry: false } )?.mtimeMs ?? 0 )
	);
}

/** A folder to fill and then rename into place. One that a crash leaves behind is swept later. */
export function stagingFolder( dataFolder: string ): string {
	return makeFolder( join( dataFolder, 'staging', newId() ) );
}

export function writeWhole( file: string, content: string | Buffer ): void {
	const partial = `${ file }.${ newId() }.partial`;
	makeFolder( dirname( file ) );
	try {
		const handle = openSync( partial, 'wx', 0o600 );
		try {
			writeFileSync( handle, content );
			fsyncSync( handle );
		} finally {
			closeSync( handle );
		}
		renameSync( partial, file );
	} finally {
		rmSync( partial, { force: true } );
	}
}

export function writeRecord( file: string, record: object ): void {
	writeWhole( file, `${ JSON.stringify( record, null, '\t' ) }\n` );
}

/** Undefined when there is no such file. */
export function readRecord< T >(
	file: string,
	schema: z.ZodType< T >
): T | undefined {
	if ( ! statSync( file, { throwIfNoEntry: false } ) ) {
		return undefined;
	}
	try {
		return schema.parse( JSON.parse( readFileSync( file, 'utf8' ) ) );
	} catch ( error ) {
		if ( codeOf( error ) === 'ENOENT' ) {
			return undefined;
		}
		const cause =
			error instanceof z.ZodError
				? z.prettifyError( error )
				: messageOf( error );
		throw new Failure(
			'internal_error',
			`${ file } is damaged, or from a later version: ${ cause }`
		);
	}
}

/** A worker and Python report it only in words. */
export function isDiskFull( error: unknown ): boolean {
	return /ENOSPC|EDQUOT|No space left|quota exceeded/i.test(
		messageOf( error )
	);
}

export function diskFull(): Failure {
	return new Failure(
		'disk_full',
		'The server’s disk is full. Free some space and try again. The live model is unchanged.'
	);
}
