import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../contract/failure.ts';
import { needRoom } from '../disk.ts';
import { hold } from '../lock.ts';

export const TRAIN_FOLDER = fileURLToPath(
	new URL( '../../../train', import.meta.url )
);

const ENVIRONMENTS = {
	linters: { pins: 'requirements-lint.txt', gigabytes: 0.2 },
	// On Linux, PyTorch brings the CUDA libraries.
	training: {
		pins: 'requirements.txt',
		gigabytes: process.platform === 'linux' ? 6 : 1,
	},
};
export type Environment = keyof typeof ENVIRONMENTS;

const INTERPRETERS = [
	'python3',
	'python3.13',
	'python3.12',
	'python3.11',
	'python',
];
const OLDEST_MINOR = 11;
export const NO_PYTHON = `Training needs Python 3.${ OLDEST_MINOR } or later, with venv, and none is on the PATH. On Debian or Ubuntu, install python3-venv.`;

export interface PythonStatus {
	ready: boolean;
	/** What setting it up takes on disk. */
	gigabytes: number;
	/** The Python that training uses, or will. Absent when the machine has none to build on. */
	python?: string;
}

let interpreter: { command: string; version: string } | undefined;

function findInterpreter(): typeof interpreter {
	for ( const command of interpreter ? [] : INTERPRETERS ) {
		const { stdout } = spawnSync( command, [ '--version' ], {
			encoding: 'utf8',
		} );
		const [ version, minor ] = /3\.(\d+)/.exec( stdout ?? '' ) ?? [];
		if ( version && Number( minor ) >= OLDEST_MINOR ) {
			interpreter = { command, version };
			break;
		}
	}
	return interpreter;
}

function pythonIn( venv: string ): string {
	return process.platform === 'win32'
		? join( venv, 'Scripts', 'python.exe' )
		: join( venv, 'bin', 'python' );
}

function pinsOf( environment: Environment ): string {
	return join( TRAIN_FOLDER, ENVIRONMENTS[ environment ].pins );
}

/** Installs nothing. */
export function pythonStatus(
	cacheFolder: string,
	environment: Environment = 'training'
): PythonStatus {
	const { gigabytes } = ENVIRONMENTS[ environment ];
	const named =
		environment === 'training' && process.env.HONEST_HEADLINES_PYTHON;
	if ( named ) {
		return { ready: true, gigabytes, python: named };
	}
	const version = findInterpreter()?.version;
	if ( ! version ) {
		return { ready: false, gigabytes };
	}
	const hash = createHash( 'sha256' )
		.update( readFileSync( pinsOf( environment ) ) )
		.update( version )
		.digest( 'hex' );
	const python = pythonIn(
		join( cacheFolder, environment, hash.slice( 0, 12 ) )
	);
	return { ready: existsSync( python ), gigabytes, python };
}

function run(
	program: string,
	args: string[],
	env: NodeJS.ProcessEnv,
	signal?: AbortSignal
): Promise< void > {
	const child = spawn( program, args, {
		env,
		signal,
		stdio: [ 'ignore', 'pipe', 'pipe' ],
	} );
	let output = '';
	for ( const stream of [ child.stdout, child.stderr ] ) {
		stream.on(
			'data',
			( text ) => ( output = ( output + text ).slice( -1_000 ) )
		);
	}
	return new Promise( ( resolve, reject ) => {
		child
			.on( 'error', reject )
			.on( 'close', ( status ) =>
				status === 0
					? resolve()
					: reject(
							new Failure(
								/No space left/i.test( output )
									? 'disk_full'
									: 'model_failed',
								`Python could not be set up. HONEST_HEADLINES_PYTHON can name one that has the packages already. It said:\n${ output.trim() }`
							)
					  )
			);
	} );
}

/** It is built apart and then moved into place, so an interrupted install leaves nothing that looks whole. */
async function install(
	venv: string,
	environment: Environment,
	signal?: AbortSignal
): Promise< void > {
	const parent = dirname( venv );
	for ( const name of await readdir( parent ) ) {
		if ( name === basename( venv ) || name.includes( '.partial-' ) ) {
			await rm( join( parent, name ), { recursive: true, force: true } );
		}
	}
	// The downloads lie beside what is unpacked from them until the end.
	needRoom(
		parent,
		1.6 * ENVIRONMENTS[ environment ].gigabytes,
		'Setting up Python'
	);
	const scratch = await mkdtemp( `${ venv }.partial-` );
	// The system's temporary folder may be small, or in memory.
	const env = { ...process.env, TMPDIR: scratch };
	const built = join( scratch, 'venv' );
	try {
		await run(
			findInterpreter()!.command,
			[ '-m', 'venv', built ],
			env,
			signal
		);
		const pip =
			'-m pip install --no-compile --no-cache-dir --no-input --disable-pip-version-check -r';
		await run(
			pythonIn( built ),
			[ ...pip.split( ' ' ), pinsOf( environment ) ],
			env,
			signal
		);
		await rename( built, venv );
	} finally {
		await rm( scratch, { recursive: true, force: true } );
	}
}

/** A Python that has the pinned packages. Call them with `-m`: the venv has moved since their scripts were written. */
export async function setUpPython(
	cacheFolder: string,
	environment: Environment,
	beforeInstall: ( gigabytes: number ) => void | Promise< void >,
	signal?: AbortSignal
): Promise< string > {
	const { ready, gigabytes, python } = pythonStatus(
		cacheFolder,
		environment
	);
	if ( ! python ) {
		throw new Failure( 'model_failed', NO_PYTHON );
	}
	if ( ! ready ) {
		await beforeInstall( gigabytes );
		const venv = dirname( dirname( python ) );
		await mkdir( dirname( venv ), { recursive: true } );
		const release = await hold( dirname( venv ), Infinity, signal );
		try {
			if ( ! existsSync( python ) ) {
				await install( venv, environment, signal );
			}
		} finally {
			await release();
		}
	}
	return python;
}
