/** A house model as one file: a gzipped tar of its folder, with the base models that it fits. */
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Header } from 'tar';
import { z } from 'zod';
import { Failure } from '../contract/failure.ts';
import { CARD_FILE, houseCard, housePart } from '../contract/house.ts';
import { TRAINING_LIMITS } from '../contract/training.ts';
import { MODEL_NAMES, type ModelName } from '../runtime/models.ts';
import { MODELS_FOLDER, readModelFile, recipe } from '../runtime/store/recipe.ts';
import { codeOf } from './disk.ts';
import { broken, filesOf, parseVersioned } from './folder.ts';
import { readModelFiles, type ModelFiles } from './library.ts';

const MANIFEST = 'export.json';
const BLOCK = 512;
const LIMIT = TRAINING_LIMITS.modelMegabytes * 1e6;

const base = z.object( { repository: z.string(), sha256: z.string() } );
const manifest = z.object( {
	format: z.literal( 1 ),
	bases: z.record( z.string(), base ),
} );

function baseOf( name: ModelName ): z.infer< typeof base > {
	const { repository, files } = readModelFile(
		join( MODELS_FOLDER, name ),
		'recipe.json',
		recipe
	).base;
	return { repository, sha256: files[ 'model.safetensors' ].sha256 };
}

function blocksFor( size: number ): number {
	return Math.ceil( size / BLOCK ) * BLOCK;
}

export function packFiles( files: ModelFiles ): Promise< Buffer > {
	const entries = [ ...files ].map( ( [ path, content ] ) => {
		const size = content.length;
		const entry = Buffer.alloc( BLOCK + blocksFor( size ) );
		new Header( { path, size, type: 'File', mode: 0o644, mtime: new Date() } ).encode( entry );
		content.copy( entry, BLOCK );
		return entry;
	} );
	return promisify( gzip )( Buffer.concat( [ ...entries, Buffer.alloc( 2 * BLOCK ) ] ) );
}

export function exportModel( folder: string ): Promise< Buffer > {
	const bases = Object.fromEntries( MODEL_NAMES.map( ( name ) => [ name, baseOf( name ) ] ) );
	return packFiles(
		new Map( [
			[ MANIFEST, Buffer.from( JSON.stringify( { format: 1, bases } ) ) ],
			...readModelFiles( folder ),
		] )
	);
}

function notAnExport(): Failure {
	return new Failure( 'unsupported_file', 'The file is not an exported house model.' );
}

async function unzipped( file: string ): Promise< Buffer > {
	const tooLarge = new Failure(
		'too_large',
		`The house model is over the limit of ${ TRAINING_LIMITS.modelMegabytes } MB.`
	);
	if ( ( await stat( file ) ).size > LIMIT ) {
		throw tooLarge;
	}
	const bytes = await readFile( file );
	if ( bytes[ 0 ] !== 0x1f || bytes[ 1 ] !== 0x8b ) {
		throw notAnExport();
	}
	try {
		return await promisify( gunzip )( bytes, { maxOutputLength: LIMIT } );
	} catch ( error ) {
		throw codeOf( error ) === 'ERR_BUFFER_TOO_LARGE'
			? tooLarge
			: broken( 'the file is cut short or damaged. Export it again.' );
	}
}

/** Nothing is extracted by its own name: an entry is one of the known files, or the import is refused. */
function entriesOf( tar: Buffer ): ModelFiles {
	const known = [ MANIFEST, CARD_FILE, ...filesOf( housePart.options ) ];
	const files: ModelFiles = new Map();
	for ( let at = 0; at + BLOCK <= tar.length;  ) {
		let header: Header;
		try {
			header = new Header( tar, at );
		} catch {
			throw notAnExport();
		}
		const { path = '', size = 0, type, nullBlock, cksumValid } = header;
		if ( nullBlock ) {
			break;
		}
		if ( ! cksumValid || size < 0 || ( at === 0 && ! known.includes( path ) ) ) {
			throw notAnExport();
		}
		if ( type !== 'File' || ! known.includes( path ) || files.has( path ) ) {
			throw broken( `it holds ${ JSON.stringify( path ) }, which is no part of a model.` );
		}
		files.set( path, tar.subarray( at + BLOCK, at + BLOCK + size ) );
		at += BLOCK + blocksFor( size );
	}
	return files;
}

/** The files of an export that fits this server's base models. `addModel` checks what they hold. */
export async function readExport( file: string ): Promise< ModelFiles > {
	const files = entriesOf( await unzipped( file ) );
	if ( ! files.has( MANIFEST ) || ! files.has( CARD_FILE ) ) {
		throw notAnExport();
	}
	const { bases } = parseVersioned( MANIFEST, String( files.get( MANIFEST ) ), manifest );
	const { parts } = parseVersioned( CARD_FILE, String( files.get( CARD_FILE ) ), houseCard );
	for ( const name of MODEL_NAMES.filter( ( one ) => parts.includes( one ) ) ) {
		const ours = baseOf( name );
		if ( bases[ name ]?.sha256 !== ours.sha256 ) {
			throw new Failure(
				'unsupported_file',
				`Its ${ name } part was trained on another base model than this server’s ${ ours.repository }. Use the same version on both servers, or train it again.`
			);
		}
	}
	files.delete( MANIFEST );
	return files;
}
