/**
 * The first process of a job's group. It starts the command at the lowest priority, and ends the
 * whole group when the server that feeds its standard input dies or falls silent.
 */
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { killTree } from './kill-tree.ts';

const [ patience, command, ...args ] = process.argv.slice( 2 );
const { PRIORITY_LOW } = constants.priority;

setPriority( PRIORITY_LOW );
try {
	// Linux may share the cores among sessions first, and this process has opened one of its own.
	writeFileSync( '/proc/self/autogroup', String( PRIORITY_LOW ), { flag: 'r+' } );
} catch {}

spawn( command!, args, { stdio: [ 'ignore', 'inherit', 'inherit' ] } )
	.on( 'error', ( error ) => {
		console.error( error.message );
		process.exit( 127 );
	} )
	.on( 'exit', ( code, signal ) =>
		process.exit( code ?? 128 + constants.signals[ signal! ] )
	);

// Ticks are counted, not time: on a busy machine this process may itself have been the one held up.
let silentSeconds = 0;
setInterval( () => {
	if ( ++silentSeconds > Number( patience ) ) {
		killTree( process.pid );
	}
}, 1_000 );
process.stdin
	.on( 'data', () => ( silentSeconds = 0 ) )
	.on( 'error', () => killTree( process.pid ) )
	.on( 'end', () => killTree( process.pid ) );
