/**
 * Installs the npm packages if they are missing, then runs a TypeScript entry point in this process.
 * It is JavaScript because it runs before anything that could read TypeScript is installed.
 *
 * Usage: node launch.js ENTRY [ARGUMENT...]
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL( '../../', import.meta.url );

/**
 * @param {string} folder A package's folder, relative to the project's.
 * @return {{ version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }} Its manifest, or an empty one.
 */
function manifestOf( folder ) {
	const file = new URL( `${ folder }/package.json`, root );
	return existsSync( file ) ? JSON.parse( readFileSync( file, 'utf8' ) ) : {};
}

/** @return {boolean} Whether a finished install holds every package at its pinned version. */
function isInstalled() {
	const { dependencies, devDependencies } = manifestOf( '.' );
	return (
		existsSync( new URL( 'node_modules/.package-lock.json', root ) ) &&
		Object.entries( { ...dependencies, ...devDependencies } ).every(
			( [ name, pin ] ) =>
				manifestOf( `node_modules/${ name }` ).version ===
				pin.split( '@' ).pop()
		)
	);
}

/** @return {Promise<boolean>} Whether npm succeeded. The tether ends it if this process is ended first. */
async function install() {
	const windows = process.platform === 'win32';
	const npm = spawn(
		process.execPath,
		[
			fileURLToPath( new URL( 'e2e/site/process/tether.js', root ) ),
			...( windows ? [ 'cmd.exe', '/d', '/c' ] : [] ),
			...[ 'npm', 'ci', '--include=dev', '--loglevel=error' ],
		],
		{
			cwd: root,
			env: { ONNXRUNTIME_NODE_INSTALL: 'skip', ...process.env },
			detached: ! windows,
			// Standard output belongs to the command that follows.
			stdio: [ 'pipe', 2, 2 ],
		}
	);
	const [ status ] = await once( npm, 'exit' );
	return status === 0;
}

if ( ! isInstalled() ) {
	console.error( 'Installing packages. This takes a few minutes, once.' );
	if ( ! ( await install() ) ) {
		console.error( 'The packages could not be installed: see above.' );
		process.exit( 2 );
	}
}

// npm moves to the project's folder, but paths in the arguments are relative to the user's.
process.chdir( process.env.INIT_CWD ?? '.' );

const entry = new URL( process.argv[ 2 ] ?? '', root );
process.argv.splice( 1, 2, fileURLToPath( entry ) );
( await import( 'tsx/esm/api' ) ).register();
await import( entry.href );
