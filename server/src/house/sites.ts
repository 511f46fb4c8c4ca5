import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { z } from 'zod';
import { DEFAULT_MODEL } from '../contract/check.ts';
import { Failure } from '../contract/failure.ts';
import { houseCard, type HouseCard } from '../contract/house.ts';
import { modelChange, type SiteModels } from '../contract/training.ts';
import { makeFolder, namesIn, readRecord, writeRecord } from './disk.ts';
import { readCard } from './folder.ts';

/** The site of a request that names none. */
export const DEFAULT_SITE = 'default';
const REMEMBERED = 100;

const stored = z.object( {
	format: z.literal( 1 ),
	site: z.string(),
	/** The live model, and then those that rollbacks return to. Beneath them all is the default. */
	stack: z.array( houseCard.shape.id ),
	changes: z.array( modelChange ),
} );
type Stored = z.infer< typeof stored >;

export type SiteState = Pick< Stored, 'stack' | 'changes' > &
	Pick< SiteModels, 'live' | 'previous' >;

/** One site's part of the data folder. Nothing is kept in memory, so servers that share the folder agree. */
export class Site {
	readonly name: string;
	readonly dataFolder: string;
	readonly folder: string;

	constructor( dataFolder: string, name?: string ) {
		this.name = name || DEFAULT_SITE;
		this.dataFolder = dataFolder;
		// A name is any text, and so is never a path.
		const hash = createHash( 'sha256' ).update( this.name ).digest( 'hex' );
		this.folder = join( dataFolder, 'sites', hash.slice( 0, 32 ) );
	}

	state(): SiteState {
		const { stack = [], changes = [] } =
			readRecord( join( this.folder, 'site.json' ), stored ) ?? {};
		return {
			stack,
			changes,
			live: stack[ 0 ] ?? DEFAULT_MODEL,
			previous: stack.length ? stack[ 1 ] ?? DEFAULT_MODEL : undefined,
		};
	}

	/** Call it inside `locked`. */
	save( { stack, changes }: Pick< Stored, 'stack' | 'changes' > ): void {
		const steps = stack.filter(
			( id, i ) => id !== ( stack[ i + 1 ] ?? DEFAULT_MODEL )
		);
		writeRecord( join( this.folder, 'site.json' ), {
			format: 1,
			site: this.name,
			stack: steps.slice( 0, REMEMBERED ),
			changes: changes.slice( 0, REMEMBERED ),
		} satisfies Stored );
	}

	/** The change is synchronous, so the lock is never held for long. */
	async locked< T >( change: () => T ): Promise< T > {
		const release = await lockfile.lock( makeFolder( this.folder ), {
			retries: { retries: 150, minTimeout: 20, maxTimeout: 200 },
			onCompromised() {},
		} );
		try {
			return change();
		} finally {
			await release().catch( () => {} );
		}
	}

	folderOf( id: string ): string {
		if (
			id === DEFAULT_MODEL ||
			! houseCard.shape.id.safeParse( id ).success
		) {
			throw this.#lacks( id );
		}
		return join( this.folder, 'models', id );
	}

	/** The folder of a model that the site must have. */
	find( id: string ): string {
		const folder = this.folderOf( id );
		if ( ! existsSync( folder ) ) {
			throw this.#lacks( id );
		}
		return folder;
	}

	/** Newest first. A damaged card does not hide the others. */
	cards(): HouseCard[] {
		return namesIn( join( this.folder, 'models' ) )
			.flatMap( ( id ) => {
				try {
					return [ readCard( this.folderOf( id ) ) ];
				} catch {
					return [];
				}
			} )
			.sort(
				( a, b ) => Date.parse( b.created ) - Date.parse( a.created )
			);
	}

	models(): SiteModels {
		const { live, previous, changes } = this.state();
		return { live, previous, models: this.cards(), changes };
	}

	#lacks( id: string ): Failure {
		return new Failure(
			'not_found',
			`The site ${ JSON.stringify(
				this.name
			) } has no house model ${ JSON.stringify( id ) }.`
		);
	}
}

/** Those that have had a house model. */
export function listSites( dataFolder: string ): Site[] {
	const sites = join( dataFolder, 'sites' );
	return namesIn( sites )
		.filter( ( name ) => /^[0-9a-f]{32}$/.test( name ) )
		.flatMap(
			( name ) =>
				readRecord( join( sites, name, 'site.json' ), stored ) ?? []
		)
		.map( ( { site } ) => new Site( dataFolder, site ) );
}
