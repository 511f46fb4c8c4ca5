import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { copyFile, mkdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import type { Settings } from '../../settings.ts';
import { download, sha256Of, sizeOf } from './download.ts';
import { sourceOf } from './hub.ts';
import {
	layout,
	readModelFile,
	recipe,
	type BaseFile,
	type Layout,
	type Recipe,
} from './recipe.ts';
import { openTensors } from './safetensors.ts';
import { sizeOfWeights, writeWeights } from './weights.ts';

/** The subfolder, in a model's own folder and in the cache, of its form in 32 bits. */
const FULL = 'fp32';

// On a busy machine, one large layer can keep the lock's holder from renewing it for a while.
const STALE_LOCK_MS = 30_000;

/** Where a model's parts lie in the cache. */
export interface CachedModel {
	/** The model's own folder, with its recipe. */
	origin: string;
	recipe: Recipe;
	layout: Layout;
	/** The graphs, beside their weights.bin. */
	folder: string;
	baseFiles: Record< BaseFile, string >;
	/** A house's adapter, which stands in for the recipe's. */
	adapterFile?: string;
}

function adapterOf( {
	origin,
	recipe: { adapter },
	adapterFile,
}: Pick< CachedModel, 'origin' | 'recipe' | 'adapterFile' > ):
	| string
	| undefined {
	return adapterFile ?? ( adapter && join( origin, adapter.file ) );
}

/** Each adapter gets a folder of its own in the cache, named for its content. */
export function locateModel(
	origin: string,
	cache: string,
	adapterFile?: string
): CachedModel {
	const parsed = readModelFile( origin, 'recipe.json', recipe );
	const hash = createHash( 'sha256' );
	for ( const name of [
		'recipe.json',
		...[ '', FULL ].flatMap( ( form ) =>
			[ 'layout.json', ...graphFiles( parsed ) ].map( ( file ) =>
				join( form, file )
			)
		),
	] ) {
		hash.update( readFileSync( join( origin, name ) ) );
	}
	const adapter = adapterOf( { origin, recipe: parsed, adapterFile } );
	if ( adapter ) {
		hash.update( readFileSync( adapter ) );
	}
	const fingerprint = hash.digest( 'hex' ).slice( 0, 16 );
	return {
		origin,
		adapterFile,
		recipe: parsed,
		layout: readModelFile( origin, 'layout.json', layout ),
		folder: join(
			cache,
			'models',
			`${ basename( origin ) }-${ fingerprint }`
		),
		baseFiles: Object.fromEntries(
			Object.entries( parsed.base.files ).map( ( [ name, pin ] ) => [
				name,
				join( cache, 'base', pin.sha256 ),
			] )
		) as CachedModel[ 'baseFiles' ],
	};
}

function graphFiles( { graphs }: Recipe ): string[] {
	return graphs.map( ( graph ) => `${ graph }.onnx` );
}

export function missingFiles( model: CachedModel ): BaseFile[] {
	return ( Object.keys( model.baseFiles ) as BaseFile[] ).filter(
		( name ) =>
			sizeOf( model.baseFiles[ name ] ) !==
			model.recipe.base.files[ name ].bytes
	);
}

/** A layout with its graphs, and the folder that they are built into. */
type Form = Pick< CachedModel, 'origin' | 'recipe' | 'layout' | 'folder' >;

function isBuilt( form: Form ): boolean {
	return (
		sizeOf( join( form.folder, 'weights.bin' ) ) ===
			sizeOfWeights( form.layout ) &&
		graphFiles( form.recipe ).every(
			( name ) =>
				sizeOf( join( form.folder, name ) ) ===
				sizeOf( join( form.origin, name ) )
		)
	);
}

/** A file can rot after its download, and weights that are built from it would be nonsense. */
async function discardCorrupt( model: CachedModel ): Promise< void > {
	for ( const [ name, pin ] of Object.entries( model.recipe.base.files ) ) {
		const file = model.baseFiles[ name as BaseFile ];
		if ( sizeOf( file ) > 0 && ( await sha256Of( file ) ) !== pin.sha256 ) {
			// What is left of a file that was cut short is a start on its download.
			await rename( file, `${ file }.partial` );
		}
	}
}

export function isPrepared( model: CachedModel ): boolean {
	return missingFiles( model ).length === 0 && isBuilt( model );
}

async function build( model: CachedModel, form: Form ): Promise< void > {
	const { origin, folder, recipe: parsed } = form;
	const partial = `${ folder }.partial`;
	await mkdir( partial, { recursive: true } );
	const base = openTensors( model.baseFiles[ 'model.safetensors' ] );
	const file = adapterOf( model );
	const adapter = file
		? { tensors: openTensors( file ), scale: parsed.adapter?.scale ?? 1 }
		: undefined;
	try {
		const weights = join( partial, 'weights.bin' );
		await writeWeights( weights, form.layout, base, adapter );
		for ( const name of graphFiles( parsed ) ) {
			await copyFile( join( origin, name ), join( partial, name ) );
		}
		await rm( folder, { recursive: true, force: true } );
		await rename( partial, folder );
	} finally {
		base.close();
		adapter?.tensors.close();
		await rm( partial, { recursive: true, force: true } );
	}
}

/** Several processes share the cache: one works, and the others wait for it. */
async function lock(
	path: string,
	signal?: AbortSignal
): Promise< () => Promise< void > > {
	await mkdir( dirname( path ), { recursive: true } );
	for (;;) {
		try {
			// A lock is lost when the machine sleeps. The hashes still guard the files.
			return await lockfile.lock( path, {
				realpath: false,
				stale: STALE_LOCK_MS,
				onCompromised() {},
			} );
		} catch ( error ) {
			if ( ( error as NodeJS.ErrnoException ).code !== 'ELOCKED' ) {
				throw error;
			}
			await sleep( 500, undefined, { signal } );
		}
	}
}

/** Downloads and verifies the base model, and merges our weights into it. */
export async function prepareModel(
	model: CachedModel,
	{ hub }: Pick< Settings, 'hub' >,
	onProgress: ( bytes: number, total: number ) => void,
	signal?: AbortSignal
): Promise< void > {
	const { base } = model.recipe;
	// One lock for each base model, so that a house's merge does not wait for another model's download.
	const release = await lock(
		model.baseFiles[ 'model.safetensors' ],
		signal
	);
	try {
		if ( ! isPrepared( model ) ) {
			await discardCorrupt( model );
		}
		const missing = missingFiles( model );
		const total = missing.reduce(
			( sum, name ) => sum + base.files[ name ].bytes,
			0
		);
		let done = 0;
		for ( const name of missing ) {
			await download( {
				source: sourceOf( hub, base, name ),
				pin: base.files[ name ],
				target: model.baseFiles[ name ],
				onBytes: ( bytes ) => onProgress( done + bytes, total ),
				signal,
			} );
			done += base.files[ name ].bytes;
		}
		if ( ! isBuilt( model ) ) {
			await build( model, model );
		}
	} finally {
		await release().catch( () => {} );
	}
}

/** The folder of a prepared model's graphs in 32 bits. They are four times the size, so they are built on first use. */
export async function prepareFullPrecision(
	model: CachedModel
): Promise< string > {
	const origin = join( model.origin, FULL );
	const form: Form = {
		origin,
		recipe: model.recipe,
		layout: readModelFile( origin, 'layout.json', layout ),
		folder: join( model.folder, FULL ),
	};
	if ( ! isBuilt( form ) ) {
		const release = await lock( form.folder );
		try {
			if ( ! isBuilt( form ) ) {
				await build( model, form );
			}
		} finally {
			await release().catch( () => {} );
		}
	}
	return form.folder;
}
