/** Packs and unpacks a model's files in memory, so that no name in an archive ever reaches the disk. */
import { readFile, stat } from 'node:fs/promises';
import { posix } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Header, Parser, type ReadEntry } from 'tar';
import { Failure } from '../contract/failure.ts';
import { TRAINING_LIMITS } from '../contract/training.ts';
import { codeOf } from './disk.ts';
import { broken } from './folder.ts';
import type { ModelFiles } from './library.ts';

const BLOCK = 512;
const LIMIT = TRAINING_LIMITS.modelMegabytes * 1e6;

/** What macOS and Windows add to a folder that is opened and packed again. */
const LITTER = /(?:^|\/)(?:\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$/;

export function notAnExport(): Failure {
	return new Failure(
		'unsupported_file',
		'The file is not an exported house model. Give the .tar.gz file that an export made.'
	);
}

export function strayFile( path: string ): Failure {
	return broken(
		`it holds ${ JSON.stringify(
			path.slice( 0, 200 )
		) }, which is no part of a model.`
	);
}

function cutShort(): Failure {
	return broken( 'the file is cut short or damaged. Export it again.' );
}

function tooLarge(): Failure {
	return new Failure(
		'too_large',
		`The house model is over the limit of ${ TRAINING_LIMITS.modelMegabytes } MB.`
	);
}

export function packFiles( files: ModelFiles ): Promise< Buffer > {
	const entries = [ ...files ].map( ( [ path, content ] ) => {
		const size = content.length;
		const entry = Buffer.alloc( BLOCK + Math.ceil( size / BLOCK ) * BLOCK );
		new Header( {
			path,
			size,
			type: 'File',
			mode: 0o644,
			mtime: new Date(),
		} ).encode( entry );
		content.copy( entry, BLOCK );
		return entry;
	} );
	return promisify( gzip )(
		Buffer.concat( [ ...entries, Buffer.alloc( 2 * BLOCK ) ] )
	);
}

/** Safari unzips a download, and leaves the plain tar. */
async function unzipped( bytes: Buffer ): Promise< Buffer > {
	if ( bytes[ 0 ] !== 0x1f || bytes[ 1 ] !== 0x8b ) {
		return bytes;
	}
	try {
		return await promisify( gunzip )( bytes, { maxOutputLength: LIMIT } );
	} catch ( error ) {
		throw codeOf( error ) === 'ERR_BUFFER_TOO_LARGE'
			? tooLarge()
			: cutShort();
	}
}

function entriesOf( tar: Buffer ): Promise< ModelFiles > {
	const files: ModelFiles = new Map();
	return new Promise( ( resolve, reject ) => {
		const onReadEntry = ( entry: ReadEntry ): void => {
			const path = posix.normalize( entry.path );
			const chunks: Buffer[] = [];
			entry
				.on( 'end', () => {
					if ( entry.type === 'Directory' || LITTER.test( path ) ) {
						return;
					}
					if ( entry.type !== 'File' || files.has( path ) ) {
						reject( strayFile( path ) );
					}
					files.set( path, Buffer.concat( chunks ) );
				} )
				.on( 'data', ( chunk: Buffer ) => chunks.push( chunk ) );
		};
		// A second layer of compression would get past the limit.
		new Parser( { strict: true, maxDecompressionRatio: 1, onReadEntry } )
			.on( 'error', () => reject( cutShort() ) )
			.on( 'end', () => resolve( files ) )
			.end( tar );
	} );
}

export async function unpackFile( file: string ): Promise< ModelFiles > {
	if ( ( await stat( file ) ).size > LIMIT ) {
		throw tooLarge();
	}
	const tar = await unzipped( await readFile( file ) );
	if ( tar.toString( 'latin1', 257, 262 ) !== 'ustar' ) {
		throw notAnExport();
	}
	return entriesOf( tar );
}
