import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../browser/fixtures/chromium.ts';
import { mariadbProgram } from '../site/mariadb.ts';
import { SITE_EXTENSIONS, hasPhpWith } from '../site/php/native.ts';
import { run, succeeds, type Command } from '../site/process/child.ts';
import { canGetLavapipe } from './lavapipe.ts';

export interface Requirement {
	name: string;
	debianPackages: string[];
	isMet: () => Promise< boolean >;
}

function program( name: string, debianPackage: string ): Requirement {
	return {
		name,
		debianPackages: [ debianPackage ],
		isMet: () => succeeds( [ name, '--version' ] ),
	};
}

const EXTENSIONS = [ ...SITE_EXTENSIONS, 'simplexml', 'xmlwriter' ];

export const PHP: Requirement = {
	name: `PHP 7.4 or later with ${ EXTENSIONS.join( ', ' ) }`,
	debianPackages: [ 'cli', 'sqlite3', 'curl', 'mbstring', 'xml' ].map(
		( part ) => `php-${ part }`
	),
	isMet: () => hasPhpWith( EXTENSIONS ),
};
export const PHPUNIT = program( 'phpunit', 'phpunit' );
export const GIT = program( 'git', 'git' );
export const PHPCS = program( 'phpcs', 'php-codesniffer' );

export const MARIADB: Requirement = {
	name: 'MariaDB (mariadbd), and PHP with mysqli',
	// The core package starts no service.
	debianPackages: [ 'mariadb-server-core', 'php-mysql' ],
	isMet: async () =>
		( await succeeds( [ mariadbProgram(), '--version' ] ) ) &&
		hasPhpWith( [ 'mysqli' ] ),
};

export const PS: Requirement = {
	name: 'ps',
	debianPackages: [ 'procps' ],
	isMet: () => succeeds( [ 'ps', '-A' ] ),
};

export const CHROMIUM: Requirement = {
	name: 'Chromium, on the PATH or named by HONEST_HEADLINES_CHROMIUM',
	debianPackages: [ 'chromium' ],
	isMet: async () =>
		existsSync(
			chromiumOptions().executablePath ?? chromium.executablePath()
		),
};

export const PYTHON: Requirement = {
	name: 'python3 with venv',
	debianPackages: [ 'python3', 'python3-venv' ],
	isMet: () => succeeds( [ 'python3', '-c', 'import ensurepip, venv' ] ),
};

export const CJK_FONTS: Requirement = {
	name: 'a Chinese font',
	debianPackages: [ 'fontconfig', 'fonts-noto-cjk' ],
	// macOS and Windows come with one.
	isMet: async () =>
		process.platform !== 'linux' ||
		succeeds( [ 'fc-list', '--quiet', ':lang=zh-cn' ] ),
};

export const VULKAN: Requirement = {
	name: 'the Vulkan loader (libvulkan.so.1)',
	debianPackages: [ 'libvulkan1' ],
	// WebGPU uses Metal on macOS, and Direct3D on Windows.
	isMet: async () =>
		process.platform !== 'linux' ||
		succeeds( [
			'sh',
			'-c',
			'PATH="$PATH:/sbin" ldconfig -p | grep -q libvulkan.so.1',
		] ),
};

export const LAVAPIPE: Requirement = {
	name: 'a software Vulkan driver: micromamba, Mesa’s, or one named by VK_ICD_FILENAMES',
	debianPackages: [ 'mesa-vulkan-drivers' ],
	isMet: canGetLavapipe,
};

async function unmet( requirements: Requirement[] ): Promise< Requirement[] > {
	const met = await Promise.all( requirements.map( ( it ) => it.isMet() ) );
	return requirements.filter( ( _, index ) => ! met[ index ] );
}

function packagesOf( requirements: Requirement[] ): string[] {
	return requirements.flatMap( ( it ) => it.debianPackages );
}

/** How to run apt-get as root without asking anything, if that can be done. */
async function findApt(): Promise< Command | undefined > {
	const apt: Command = [
		'env',
		'DEBIAN_FRONTEND=noninteractive',
		'apt-get',
		'-qq',
		'--option=DPkg::Lock::Timeout=300',
		'--option=Acquire::Retries=3',
	];
	const command: Command =
		process.getuid?.() === 0 ? apt : [ 'sudo', '-n', ...apt ];
	return ( await succeeds( [ ...command, '--version' ] ) )
		? command
		: undefined;
}

/** Installs what is missing, or fails and names it. */
export async function ensureInstalled(
	requirements: Requirement[],
	signal: AbortSignal
): Promise< void > {
	let missing = await unmet( requirements );
	const apt = missing.length > 0 && ( await findApt() );
	if ( apt ) {
		const packages = packagesOf( missing );
		console.error( `Installing ${ packages.join( ', ' ) }…` );
		// One unrelated source that is down fails the update, but not the installation.
		await run( [ ...apt, 'update' ], { signal } ).catch( ( error: Error ) =>
			console.error( error.message )
		);
		await run(
			[ ...apt, 'install', '-y', '--no-install-recommends', ...packages ],
			{ signal }
		);
		missing = await unmet( missing );
	}
	if ( missing.length > 0 ) {
		const packages = packagesOf( missing ).join( ' ' );
		throw new Error(
			[
				'Install these, and run the tests again:',
				...missing.map( ( { name } ) => `- ${ name }` ),
				`On Debian: sudo apt-get install ${ packages }`,
			].join( '\n' )
		);
	}
}
