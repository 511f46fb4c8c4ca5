/** Adds models to a site, and deletes them. */
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_MODEL } from '../contract/check.ts';
import { Failure } from '../contract/failure.ts';
import { CARD_FILE, type HouseCard } from '../contract/house.ts';
import type { Settings } from '../settings.ts';
import { keepWeights, trimWeights } from './cache.ts';
import { makeFolder, remove, stagingFolder, writeWhole } from './disk.ts';
import { broken, filesOf, readCard, readHouse } from './folder.ts';
import { inspectWeights } from './inspect/weights.ts';
import type { Site } from './sites.ts';

type Cache = Pick< Settings, 'cacheFolder' >;

/** A model's files, by their path in its folder. */
export type ModelFiles = Map< string, Buffer >;

export function readModelFiles( folder: string ): ModelFiles {
	readHouse( folder );
	return new Map(
		[ CARD_FILE, ...filesOf( readCard( folder ).parts ) ].map( ( path ) => [
			path,
			readFileSync( join( folder, path ) ),
		] )
	);
}

function unlessDamaged< T >( read: () => T ): T | undefined {
	try {
		return read();
	} catch ( error ) {
		if ( error instanceof Failure && error.code === 'broken_file' ) {
			return undefined;
		}
		throw error;
	}
}

/** Moves the good files over a damaged copy's. A card that can be read stays, with its promotions. */
function repair( folder: string, staging: string, card: HouseCard ): void {
	const known = unlessDamaged( () => readCard( folder ) );
	if ( known && ! isDeepStrictEqual( known.files, card.files ) ) {
		throw new Failure(
			'conflict',
			`The site already has another model named ${ card.id }. Delete that one first.`
		);
	}
	if ( known && unlessDamaged( () => readHouse( folder ) ) ) {
		return;
	}
	for ( const path of [
		...filesOf( card.parts ),
		...( known ? [] : [ CARD_FILE ] ),
	] ) {
		makeFolder( dirname( join( folder, path ) ) );
		renameSync( join( staging, path ), join( folder, path ) );
	}
}

/** The model appears whole and checked, or not at all. Adding the same one again only repairs it. */
export async function addModel(
	files: ModelFiles,
	site: Site,
	cache: Cache
): Promise< HouseCard > {
	const staging = stagingFolder( site.dataFolder );
	try {
		for ( const [ path, content ] of files ) {
			writeWhole( join( staging, path ), content );
		}
		const card = readCard( staging );
		const listed = [ CARD_FILE, ...filesOf( card.parts ) ];
		const stray = [ ...files.keys() ].find(
			( path ) => ! listed.includes( path )
		);
		if ( stray ) {
			throw broken( `its card does not list ${ stray }.` );
		}
		if ( card.id === DEFAULT_MODEL ) {
			throw broken( `its id cannot be "${ DEFAULT_MODEL }".` );
		}
		inspectWeights( readHouse( staging ) );
		const folder = site.folderOf( card.id );
		await site.locked( () => {
			if ( ! existsSync( folder ) ) {
				site.save( site.state() );
				makeFolder( dirname( folder ) );
				renameSync( staging, folder );
			} else {
				repair( folder, staging, card );
			}
		} );
		keepWeights( { folder, parts: card.parts }, cache );
		await trimWeights( site, cache );
		return readCard( folder );
	} finally {
		await remove( staging );
	}
}

export async function deleteModel(
	id: string,
	site: Site,
	cache: Cache
): Promise< void > {
	site.find( id );
	const staging = stagingFolder( site.dataFolder );
	try {
		await site.locked( () => {
			const { live, stack, changes } = site.state();
			if ( id === live ) {
				throw new Failure(
					'conflict',
					`${ id } is live. Roll back or promote another model first.`
				);
			}
			if ( stack.includes( id ) ) {
				site.save( {
					stack: stack.filter( ( one ) => one !== id ),
					changes,
				} );
			}
			renameSync( site.find( id ), join( staging, id ) );
		} );
	} finally {
		await remove( staging );
	}
	await trimWeights( site, cache );
}
