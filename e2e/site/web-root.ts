import { cp, mkdir, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { releaseIn } from './core/version.ts';
import { inProject } from './paths.ts';

const COPY = { recursive: true, dereference: true };
const CORE_FOLDERS = [ 'wp-admin', 'wp-includes' ];

/** Brings a web root up to date, and leaves its uploads alone. Without the driver, the site uses MariaDB. */
export async function prepareWebRoot(
	root: string,
	core: string,
	sqliteDriver?: string
): Promise< void > {
	await copyCore( core, root );
	const content = join( root, 'wp-content' );
	const plugins = join( content, 'plugins' );
	await mkdir( plugins, { recursive: true } );
	await rm( join( content, 'db.php' ), { force: true } );
	if ( sqliteDriver ) {
		await cp(
			sqliteDriver,
			join( plugins, 'sqlite-database-integration' ),
			COPY
		);
		await cp( join( sqliteDriver, 'db.copy' ), join( content, 'db.php' ) );
	}
	await cp( inProject( 'e2e', 'site', 'wordpress' ), root, COPY );
}

async function copyCore( core: string, root: string ): Promise< void > {
	// Written last, so an interrupted copy is made again.
	const stamp = join( root, '.release' );
	const release = await releaseIn( core );
	if ( ( await readFile( stamp, 'utf8' ).catch( () => '' ) ) === release ) {
		return;
	}
	for ( const name of [ '.release', ...CORE_FOLDERS ] ) {
		await rm( join( root, name ), { recursive: true, force: true } );
	}
	await mkdir( root, { recursive: true } );

	// The source may be somebody's own site, whose settings and plugins must stay behind.
	const scripts = ( await readdir( core ) ).filter(
		( name ) =>
			/^(index|wp-.+)\.php$/.test( name ) && name !== 'wp-config.php'
	);
	for ( const name of [ ...scripts, ...CORE_FOLDERS, 'wp-content/themes' ] ) {
		await cp( join( core, name ), join( root, name ), COPY );
	}
	await writeFile( stamp, release );
}
