/**
 * The first process of a job's group. It starts the command at the lowest priority, and ends the
 * whole group when the server that feeds its standard input dies or falls silent.
 */
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { killTree } from './kill-tree.ts';

const [ patience, command, ...args ] = process.argv.slice( 2 );
const { PRIORITY_LOW, PRIORITY_BELOW_NORMAL } = constants.priority;

function tellLinux( setting: string, value: number ): void {
	try {
		writeFileSync( `/proc/self/${ setting }`, String( value ), {
			flag: 'r+',
		} );
	} catch {
		// Other systems have no such setting.
	}
}

setPriority( PRIORITY_LOW );
// Linux may share the cores among sessions first, and this process has opened one of its own.
// This leaves it a tenth of a busy core. At the lowest, a machine that is always busy would never finish a job.
tellLinux( 'autogroup', PRIORITY_BELOW_NORMAL );
// When memory runs out, the job is killed before the editors' workers. It can resume.
tellLinux( 'oom_score_adj', 1_000 );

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
