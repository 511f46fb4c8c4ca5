import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';
import { EXTENSION, nodeOptions } from '../../runtime/node-options.ts';
import { killTree } from './kill-tree.ts';

/** How long a command outlives a server that has hung. */
export const PATIENCE_SECONDS = 20;
const LAST_LINES_MS = 5_000;

/** The command line that runs a file of the server, given its address without the extension. */
export function commandFor( entry: URL ): string[] {
	return [
		process.execPath,
		...nodeOptions(),
		fileURLToPath( entry ) + EXTENSION,
	];
}

function endOf(
	status: number | null,
	signal: string | null,
	output: string
): string {
	const killer =
		signal ??
		Object.entries( constants.signals ).find(
			( [ , number ] ) => 128 + number === status
		)?.[ 0 ];
	if ( killer ) {
		return `it was ended by ${ killer }${
			killer === 'SIGKILL' ? ', as happens when memory runs out' : ''
		}`;
	}
	const lines = output.trim().split( '\n' );
	const words =
		lines.findLast( ( line ) => /^\w*Error\b/.test( line ) ) ??
		lines.at( -1 );
	return `it ended with status ${ status }${
		words ? ` (${ words.slice( 0, 300 ) })` : ''
	}`;
}

/** Runs a command at the lowest priority, and says how it ended. No process of it outlives the call, or the server. */
export function runInBackground(
	command: string[],
	onLine: ( line: string ) => void,
	signal: AbortSignal
): Promise< string > {
	if ( signal.aborted ) {
		return Promise.resolve( 'it was stopped' );
	}
	const [ node, ...args ] = commandFor(
		new URL( './warden-main', import.meta.url )
	);
	// Training has no use for the tokens.
	const { HONEST_HEADLINES_TOKEN, HONEST_HEADLINES_TRAINING_TOKEN, ...env } =
		process.env;
	return new Promise( ( resolve ) => {
		const child = spawn(
			node!,
			[ ...args, String( PATIENCE_SECONDS ), ...command ],
			{
				detached: true,
				windowsHide: true,
				env,
			}
		).on( 'error', ( error ) =>
			resolve( `it could not start (${ error.message })` )
		);
		const { pid } = child;
		if ( pid === undefined ) {
			return;
		}
		let output = '';
		child.stderr.on(
			'data',
			( text ) => ( output = ( output + text ).slice( -4_000 ) )
		);
		let begun = '';
		child.stdout.setEncoding( 'utf8' ).on( 'data', ( text: string ) => {
			// Only at a line feed: see text/lines.ts.
			const lines = ( begun + text ).split( '\n' );
			begun = lines.pop()!;
			lines.forEach( ( line ) => onLine( line ) );
		} );
		child.stdin.on( 'error', () => {} );
		const pulse = setInterval( () => child.stdin.write( '.' ), 1_000 );
		const stop = (): void => killTree( pid );
		signal.addEventListener( 'abort', stop );
		child.on( 'exit', () => {
			clearInterval( pulse );
			signal.removeEventListener( 'abort', stop );
			stop();
			// A process that left the group could hold the pipes open for ever.
			setTimeout( () => {
				child.stdout.destroy();
				child.stderr.destroy();
			}, LAST_LINES_MS ).unref();
		} );
		child.on( 'close', ( status, killer ) =>
			resolve( endOf( status, killer, output ) )
		);
	} );
}
