/** Stands in for `train`. Its file of posts is a script: for each start, the steps to take. */
import { spawn } from 'node:child_process';
import {
	appendFileSync,
	cpSync,
	existsSync,
	mkdirSync,
	readFileSync,
	writeFileSync,
	writeSync,
} from 'node:fs';
import { getPriority } from 'node:os';

const [ file, ...flags ] = process.argv.slice( 2 );
const { log, starts } = JSON.parse( readFileSync( file, 'utf8' ) );
const out = flags.find( ( flag ) => flag.startsWith( '--out=' ) ).slice( 6 );
const before = existsSync( log )
	? readFileSync( log, 'utf8' ).split( '\n' ).length - 1
	: 0;

// Python's stand-in, which would not end by itself.
const child = spawn( 'sleep', [ '600' ], { stdio: 'ignore' } );
const start = {
	pids: [ process.pid, child.pid ],
	priorities: [ getPriority(), getPriority( child.pid ) ],
	hasCheckpoint: existsSync( `${ out }.work/checkpoint` ),
	flags,
};
mkdirSync( `${ out }.work`, { recursive: true } );
writeFileSync( `${ out }.work/checkpoint`, readFileSync( file ) );
appendFileSync( log, `${ JSON.stringify( start ) }\n` );

for ( const step of starts[ Math.min( before, starts.length - 1 ) ] ) {
	if ( step.makes ) {
		cpSync( step.makes, out, { recursive: true } );
		process.exit( 0 );
	} else if ( step.dies ) {
		writeSync( 2, `${ step.dies }\n` );
		process.exit( 1 );
	} else {
		writeSync( 1, `${ JSON.stringify( step ) }\n` );
	}
}
