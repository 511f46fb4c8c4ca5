import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const TETHER = fileURLToPath( new URL( 'tether.js', import.meta.url ) );
const KEPT_CHARACTERS = 20_000;

export type Command = readonly [ program: string, ...args: string[] ];

export interface ChildOptions {
	cwd?: string;
	/** Added to this process's environment. */
	env?: Record< string, string | undefined >;
	/** Show the output instead of keeping it. */
	show?: boolean;
	/** Takes the output as it comes, instead of keeping it. */
	onOutput?: ( text: string ) => void;
	signal?: AbortSignal;
}

export interface Exit {
	status: number;
	/** The end of what it printed. */
	output: string;
}

export interface Child {
	exited: Promise< Exit >;
	stop: () => Promise< void >;
}

/** Starts a process that, with its descendants, cannot outlive this one. */
export function startChild(
	command: Command,
	{ cwd, env, show, onOutput, signal }: ChildOptions = {}
): Child {
	signal?.throwIfAborted();
	const sink = show ? 'inherit' : 'pipe';
	const tether = spawn( process.execPath, [ TETHER, ...command ], {
		cwd,
		env: { ...process.env, ...env },
		detached: process.platform !== 'win32',
		stdio: [ 'pipe', sink, sink ],
	} );

	let output = '';
	const keep = ( text: string ): void => {
		output = ( output + text ).slice( -KEPT_CHARACTERS );
	};
	tether.stdout?.setEncoding( 'utf8' ).on( 'data', onOutput ?? keep );
	tether.stderr?.setEncoding( 'utf8' ).on( 'data', onOutput ?? keep );
	tether.on( 'error', ( error ) => keep( error.message ) );

	const exited = new Promise< Exit >( ( resolve ) => {
		tether.on( 'close', ( status ) => {
			signal?.removeEventListener( 'abort', stop );
			resolve( { status: status ?? 1, output: output.trim() } );
		} );
	} );
	async function stop(): Promise< void > {
		tether.stdin?.destroy();
		await exited;
	}
	signal?.addEventListener( 'abort', stop );
	return { exited, stop };
}

/** Runs a command to its end and returns what it printed. Any status but 0 is an error. */
export async function run(
	command: Command,
	options: ChildOptions = {}
): Promise< string > {
	const { status, output } = await startChild( command, options ).exited;
	options.signal?.throwIfAborted();
	if ( status !== 0 ) {
		throw new Error(
			`${ command.join(
				' '
			) } ended with status ${ status }.\n${ output }`.trim()
		);
	}
	return output;
}

export async function succeeds( command: Command ): Promise< boolean > {
	return ( await startChild( command ).exited ).status === 0;
}
