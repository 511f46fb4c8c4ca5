/**
 * Runs a command, and ends it with all its descendants when standard input closes.
 * The pipe closes however the parent ends, so even a killed parent leaves nothing running.
 * It is JavaScript so that it starts at once, without a TypeScript loader.
 *
 * Usage: node tether.js COMMAND [ARGUMENT...]
 */
import { spawn, spawnSync } from 'node:child_process';

const GRACE_MS = 3_000;
const windows = process.platform === 'win32';
const [ command = '', ...args ] = process.argv.slice( 2 );

const child = spawn( command, args, {
	detached: ! windows,
	stdio: [ 'ignore', 'inherit', 'inherit' ],
} );

/** @param {'SIGTERM' | 'SIGKILL'} signal */
function signalAll( signal ) {
	if ( child.pid === undefined ) {
		return;
	}
	if ( windows ) {
		spawnSync( 'taskkill', [ '/pid', `${ child.pid }`, '/t', '/f' ] );
		return;
	}
	try {
		process.kill( -child.pid, signal );
	} catch {
		// The group has already gone.
	}
}

function end() {
	signalAll( 'SIGTERM' );
	setTimeout( signalAll, GRACE_MS, 'SIGKILL' );
}

process.stdin.on( 'close', end ).resume();
for ( const signal of [ 'SIGINT', 'SIGTERM', 'SIGHUP' ] ) {
	process.on( signal, end );
}

child.on( 'error', ( error ) => {
	console.error( `${ command } could not be started: ${ error.message }` );
	process.exit( 127 );
} );
child.on( 'exit', ( status, signal ) => {
	// Windows has no groups, and may already have given the id to another process.
	if ( ! windows ) {
		signalAll( 'SIGKILL' );
	}
	if ( signal && signal !== 'SIGTERM' ) {
		console.error( `${ command } was ended by ${ signal }.` );
	}
	process.exit( status ?? 1 );
} );
