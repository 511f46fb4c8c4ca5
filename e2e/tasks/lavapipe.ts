import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { machine } from 'node:os';
import { join } from 'node:path';
import { cachedFolder } from '../site/cached-folder.ts';
import { run, succeeds } from '../site/process/child.ts';

const VERSION = '26.2.3';
const MANIFEST = join( 'share', 'vulkan', 'icd.d', `lvp_icd.${ machine() }.json` );

async function install( scratch: string ): Promise< string > {
	const prefix = join( scratch, 'prefix' );
	await run( [
		'micromamba',
		...'create --yes --quiet --override-channels --channel conda-forge'.split( ' ' ),
		`--prefix=${ prefix }`,
		`mesa-lavapipe=${ VERSION }`,
	] );
	// The folder is about to move, so the manifest must find the library from where it lies itself.
	const file = join( prefix, MANIFEST );
	const manifest = await readFile( file, 'utf8' );
	await writeFile( file, manifest.replace( prefix, '../../..' ) );
	return prefix;
}

/** The environment in which WebGPU runs without a GPU, on Mesa's software Vulkan driver. Other systems bring their own adapter. */
export async function lavapipeEnv(): Promise< { VK_ICD_FILENAMES?: string } > {
	const { VK_ICD_FILENAMES } = process.env;
	if ( VK_ICD_FILENAMES || process.platform !== 'linux' ) {
		return { VK_ICD_FILENAMES };
	}
	// Debian 12's own Mesa is too old, so conda-forge's comes first.
	if ( await succeeds( [ 'micromamba', '--version' ] ) ) {
		const prefix = await cachedFolder( `tools/lavapipe-${ VERSION }`, install );
		return { VK_ICD_FILENAMES: join( prefix, MANIFEST ) };
	}
	if ( existsSync( join( '/usr', MANIFEST ) ) ) {
		return { VK_ICD_FILENAMES: join( '/usr', MANIFEST ) };
	}
	throw new Error(
		'The WebGPU tests need a Vulkan driver. Install micromamba or a recent mesa-vulkan-drivers, or name one in VK_ICD_FILENAMES.'
	);
}
