import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from '../process/child.ts';
import type { WordPressVersion } from './version.ts';

const SUITE: Record< WordPressVersion, string > = {
	'6.8': 'trixie',
	'7.1': 'sid',
};

// Debian replaces the libraries that WordPress bundles with links into these packages.
const PACKAGES = [
	'wordpress',
	'wordpress-theme-twentytwentyfive',
	'libjs-cropper',
	'libjs-jquery-ui',
	'libjs-lodash',
	'libjs-underscore',
	'libphp-phpmailer',
	'php-getid3',
];

const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

export function isDebian(): boolean {
	return (
		existsSync( '/etc/os-release' ) &&
		/^ID=debian$/m.test( readFileSync( '/etc/os-release', 'utf8' ) )
	);
}

/** The Debian mirror that this machine's apt uses. */
async function findMirror(): Promise< string > {
	const targets = await run( [
		'apt-get',
		'indextargets',
		'--no-release-info',
		'--format',
		'$(RELEASE) $(COMPONENT) $(REPO_URI)',
		'Identifier: Packages',
	] );
	// Other vendors name their suites after Debian's, but have no "-updates".
	const mirror = ( /^\w+-updates main (\S+)$/m.exec( targets ) ??
		/^\w+ main (\S+\/debian\/)$/m.exec( targets ) )?.[ 1 ];
	if ( ! mirror ) {
		throw new Error( "apt's settings name no Debian mirror." );
	}
	return mirror;
}

/** Unpacks Debian's signed packages, and returns their root. apt gets a state of its own, so nothing on the machine changes. */
export async function unpackFromDebian(
	suite: string,
	packages: string[],
	scratch: string,
	signal?: AbortSignal
): Promise< string > {
	if ( ! isDebian() ) {
		throw new Error( 'This machine does not run Debian.' );
	}
	const sources = join( scratch, 'sources.list' );
	await writeFile(
		sources,
		`deb [signed-by=${ KEYRING } target=Packages] ${ await findMirror() } ${ suite } main\n`
	);
	await mkdir( join( scratch, 'lists', 'partial' ), { recursive: true } );
	const settings = [
		`Dir::Etc::sourcelist=${ sources }`,
		'Dir::Etc::sourceparts=-',
		`Dir::State::lists=${ join( scratch, 'lists' ) }`,
		'Dir::State::status=/dev/null',
		`Dir::Cache=${ scratch }`,
		'Acquire::Retries=3',
	].flatMap( ( setting ) => [ '-o', setting ] );
	const options = { cwd: scratch, signal };
	await run( [ 'apt-get', ...settings, 'update' ], options );
	await run( [ 'apt-get', ...settings, 'download', ...packages ], options );
	for ( const file of await readdir( scratch ) ) {
		if ( file.endsWith( '.deb' ) ) {
			await run( [ 'dpkg-deb', '-x', file, 'root' ], options );
		}
	}
	return join( scratch, 'root' );
}

export async function coreFromDebian(
	version: WordPressVersion,
	scratch: string,
	signal?: AbortSignal
): Promise< string > {
	const root = await unpackFromDebian(
		SUITE[ version ],
		PACKAGES,
		scratch,
		signal
	);
	const core = join( scratch, 'wordpress' );
	await cp( join( root, 'usr/share/wordpress' ), core, {
		recursive: true,
		dereference: true,
		// Some links lead to settings that only an installed package has.
		filter: ( path ) => existsSync( path ),
	} );
	return core;
}
