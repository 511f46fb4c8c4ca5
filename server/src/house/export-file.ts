/** A house model as one file: a gzipped tar of its folder, with the base models that it fits. */
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { z } from 'zod';
import { Failure } from '../contract/failure.ts';
import { CARD_FILE, houseCard, housePart } from '../contract/house.ts';
import { ADAPTED_NAMES, type ModelName } from '../runtime/models.ts';
import {
	MODELS_FOLDER,
	readModelFile,
	recipe,
} from '../runtime/store/recipe.ts';
import { filesOf, parseVersioned } from './folder.ts';
import { readModelFiles, type ModelFiles } from './library.ts';
import { notAnExport, packFiles, strayFile, unpackFile } from './tar.ts';

const MANIFEST = 'export.json';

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

function assertFits( manifestFile: Buffer, cardFile: Buffer ): void {
	const { bases } = parseVersioned( MANIFEST, manifestFile, manifest );
	const { parts } = parseVersioned( CARD_FILE, cardFile, houseCard );
	for ( const name of ADAPTED_NAMES.filter( ( one ) =>
		parts.includes( one )
	) ) {
		const ours = baseOf( name );
		if ( bases[ name ]?.sha256 !== ours.sha256 ) {
			throw new Failure(
				'unsupported_file',
				`Its ${ name } part was trained on another base model than this server’s ${ ours.repository }. Use the same version on both servers, or train it again.`
			);
		}
	}
}

/** The files of a trained folder, or of an export that was unpacked. */
export function readExportFolder( folder: string ): ModelFiles {
	const files = readModelFiles( folder );
	if ( existsSync( join( folder, MANIFEST ) ) ) {
		assertFits(
			readFileSync( join( folder, MANIFEST ) ),
			files.get( CARD_FILE )!
		);
	}
	return files;
}

export function exportModel( folder: string ): Promise< Buffer > {
	const bases = Object.fromEntries(
		ADAPTED_NAMES.map( ( name ) => [ name, baseOf( name ) ] )
	);
	return packFiles(
		new Map( [
			[ MANIFEST, Buffer.from( JSON.stringify( { format: 1, bases } ) ) ],
			...readExportFolder( folder ),
		] )
	);
}

/** The files of an export that fits this server's base models. `addModel` checks what they hold. */
export async function readExport( file: string ): Promise< ModelFiles > {
	const entries = await unpackFile( file );
	// One that was unpacked and packed again lies in a folder.
	const root = [ ...entries.keys() ]
		.find( ( path ) => posix.basename( path ) === MANIFEST )
		?.slice( 0, -MANIFEST.length );
	if ( root === undefined || ! entries.has( root + CARD_FILE ) ) {
		throw notAnExport();
	}
	assertFits(
		entries.get( root + MANIFEST )!,
		entries.get( root + CARD_FILE )!
	);
	entries.delete( root + MANIFEST );
	const known = [ CARD_FILE, ...filesOf( housePart.options ) ];
	const files: ModelFiles = new Map();
	for ( const [ path, content ] of entries ) {
		const name = known.find( ( one ) => root + one === path );
		if ( ! name ) {
			throw strayFile( path );
		}
		files.set( name, content );
	}
	return files;
}
