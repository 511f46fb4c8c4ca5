/** Records who uses each folder of merged weights, so that one that nobody needs does not keep its gigabyte. */
import { createHash } from 'node:crypto';
import {
	existsSync,
	mkdirSync,
	readFileSync,
	readdirSync,
	renameSync,
	rmSync,
	statSync,
	writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { MODEL_NAMES } from '../models.ts';
import { locateModel, type CachedModel } from './prepare.ts';
import { MODELS_FOLDER } from './recipe.ts';

/** A folder with no record may be another version's, which keeps none. */
const GRACE_MS = 24 * 3_600_000;
const MERGED = new RegExp( `^(?:${ MODEL_NAMES.join( '|' ) })-[0-9a-f]{16}` );

const use = z.object( {
	format: z.literal( 1 ),
	/** The model's own folder, or a house's adapter. */
	source: z.string(),
	folder: z.string(),
} );
type Use = z.infer< typeof use >;

function readUse( file: string ): Use | undefined {
	try {
		return use.parse( JSON.parse( readFileSync( file, 'utf8' ) ) );
	} catch {
		return undefined;
	}
}

/** A source has one record, so a new version of it lets go of the old folder. */
export function noteUse( { origin, adapterFile, folder }: CachedModel ): void {
	const source = adapterFile ?? origin;
	const name = createHash( 'sha256' ).update( source ).digest( 'hex' );
	const file = join( dirname( folder ), 'users', name.slice( 0, 16 ) );
	const record: Use = { format: 1, source, folder: basename( folder ) };
	if ( readUse( file )?.folder === record.folder ) {
		return;
	}
	try {
		mkdirSync( dirname( file ), { recursive: true } );
		const partial = `${ file }.${ process.pid }`;
		writeFileSync( partial, JSON.stringify( record ) );
		renameSync( partial, file );
	} catch {
		// A cache that is read-only still serves.
	}
}

function unusedIn(
	models: string,
	isForgotten: ( source: string ) => boolean
): string[] {
	const kept = new Set< string >();
	const released = new Set< string >();
	for ( const name of readdirSync( join( models, 'users' ) ) ) {
		const file = join( models, 'users', name );
		const record = readUse( file );
		if (
			record &&
			existsSync( record.source ) &&
			! isForgotten( record.source )
		) {
			kept.add( record.folder );
		} else if ( record ) {
			released.add( record.folder );
			rmSync( file, { force: true } );
		}
	}
	const isOld = ( name: string ): boolean =>
		Date.now() - statSync( join( models, name ) ).mtimeMs > GRACE_MS;
	return readdirSync( models ).filter(
		( name ) =>
			MERGED.test( name ) &&
			! kept.has( name ) &&
			( released.has( name ) || isOld( name ) )
	);
}

/** Removes the merged weights of models that are gone or forgotten. It never rejects: they can always be merged again. */
export async function tidyCache(
	cacheFolder: string,
	isForgotten: ( source: string ) => boolean = () => false
): Promise< void > {
	const models = join( cacheFolder, 'models' );
	if ( ! existsSync( models ) ) {
		return;
	}
	try {
		for ( const name of MODEL_NAMES ) {
			noteUse( locateModel( join( MODELS_FOLDER, name ), cacheFolder ) );
		}
		for ( const name of unusedIn( models, isForgotten ) ) {
			await rm( join( models, name ), { recursive: true, force: true } );
		}
	} catch {
		// The next one goes on from here.
	}
}
