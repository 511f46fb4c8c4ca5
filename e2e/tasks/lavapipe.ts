/** Mesa's software Vulkan driver, on which WebGPU runs without a GPU. */
import { existsSync } from 'node:fs';
import { readFile, readdir, writeFile } from 'node:fs/promises';
import { machine } from 'node:os';
import { join } from 'node:path';
import { cachedFolder } from '../site/cached-folder.ts';
import { unpackFromDebian } from '../site/core/from-debian.ts';
import { run, succeeds } from '../site/process/child.ts';
import { debianSuite } from './debian-suite.ts';

const VERSION = '26.2.3';
const MANIFESTS = join( 'share', 'vulkan', 'icd.d' );
const MANIFEST = join( MANIFESTS, `lvp_icd.${ machine() }.json` );

async function fromCondaForge( scratch: string ): Promise< string > {
	const prefix = join( scratch, 'prefix' );
	await run( [
		'micromamba',
		...'create --yes --quiet --override-channels --channel conda-forge'.split(
			' '
		),
		`--prefix=${ prefix }`,
		`mesa-lavapipe=${ VERSION }`,
	] );
	// The folder is about to move, so the manifest must find the library from where it lies itself.
	const file = join( prefix, MANIFEST );
	const manifest = await readFile( file, 'utf8' );
	await writeFile( file, manifest.replace( prefix, '../../..' ) );
	return prefix;
}

/** The libraries that it needs come with the system's own, older driver. */
async function fromBackports( scratch: string ): Promise< string > {
	const prefix = join(
		await unpackFromDebian(
			'bookworm-backports',
			[ 'mesa-vulkan-drivers' ],
			scratch
		),
		'usr'
	);
	const library = ( await readdir( prefix, { recursive: true } ) ).find(
		( path ) => path.endsWith( 'libvulkan_lvp.so' )
	);
	const manifest = await readFile(
		join( prefix, MANIFESTS, 'lvp_icd.json' ),
		'utf8'
	);
	await writeFile(
		join( prefix, MANIFEST ),
		manifest.replace( 'libvulkan_lvp.so', `../../../${ library }` )
	);
	return prefix;
}

function systemManifest(): string | undefined {
	return [ MANIFEST, join( MANIFESTS, 'lvp_icd.json' ) ]
		.map( ( path ) => join( '/usr', path ) )
		.find( existsSync );
}

function needsNone(): boolean {
	return !! process.env.VK_ICD_FILENAMES || process.platform !== 'linux';
}

function hasMicromamba(): Promise< boolean > {
	return succeeds( [ 'micromamba', '--version' ] );
}

/** Whether `lavapipeEnv` has something to start from. */
export async function canGetLavapipe(): Promise< boolean > {
	return needsNone() || !! systemManifest() || hasMicromamba();
}

/** The environment in which WebGPU has an adapter. Other systems than Linux bring their own. */
export async function lavapipeEnv(): Promise< { VK_ICD_FILENAMES?: string } > {
	if ( needsNone() ) {
		return { VK_ICD_FILENAMES: process.env.VK_ICD_FILENAMES };
	}
	if ( await hasMicromamba() ) {
		const prefix = await cachedFolder(
			`tools/lavapipe-${ VERSION }`,
			fromCondaForge
		);
		return { VK_ICD_FILENAMES: join( prefix, MANIFEST ) };
	}
	const own = systemManifest();
	if ( ! own ) {
		throw new Error(
			'The WebGPU tests need a Vulkan driver. Install micromamba or mesa-vulkan-drivers, or name one in VK_ICD_FILENAMES.'
		);
	}
	// Debian 12's own Mesa is too old.
	return {
		VK_ICD_FILENAMES:
			debianSuite() === 'bookworm'
				? join(
						await cachedFolder(
							'tools/lavapipe-bookworm-backports',
							fromBackports
						),
						MANIFEST
				  )
				: own,
	};
}
