import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { Failure } from '../../contract/failure.ts';
import { stage } from '../../contract/house.ts';
import { TRAIN_FOLDER } from './environment.ts';

const pythonEvent = z.discriminatedUnion( 'event', [
	z.object( {
		event: z.literal( 'device' ),
		device: z.string(),
		processes: z.int(),
	} ),
	z.object( {
		event: z.literal( 'step' ),
		stage,
		step: z.int(),
		loss: z.number(),
		share: z.number(),
		saved: z.boolean(),
	} ),
	z.object( {
		event: z.literal( 'end' ),
		stage,
		steps: z.int(),
		kept: z.boolean(),
	} ),
] );
export type PythonEvent = z.infer< typeof pythonEvent >;

// The libraries would otherwise ask the hub for newer files, and report their use.
const QUIET = {
	HF_HUB_OFFLINE: '1',
	HF_HUB_DISABLE_TELEMETRY: '1',
	HF_HUB_DISABLE_PROGRESS_BARS: '1',
	TOKENIZERS_PARALLELISM: 'false',
	PYTHONUTF8: '1',
};

function eventOf( line: string ): PythonEvent | undefined {
	try {
		return pythonEvent.parse( JSON.parse( line ) );
	} catch {
		// A library's own output.
		return undefined;
	}
}

function causeOf(
	status: number | null,
	signal: string | null,
	errors: string
): string {
	if ( signal ) {
		return `Python was ended by ${ signal }${
			signal === 'SIGKILL' ? ', as happens when memory runs out' : ''
		}.`;
	}
	const lines = errors.trim().split( /\r?\n/ );
	// The first names the cause: the others follow from it.
	return (
		lines.find( ( line ) => /^[\w.]*(?:Error|Failure)\b/.test( line ) ) ??
		( lines.at( -1 ) || `Python ended with status ${ status }.` )
	);
}

export interface PythonPlaces {
	python: string;
	/** Holds the base models. */
	bases: string;
	cacheFolder: string;
}

function environmentOf( {
	bases,
	cacheFolder,
}: PythonPlaces ): NodeJS.ProcessEnv {
	return {
		// Threads that spin while they wait would take the cores from editors.
		OMP_WAIT_POLICY: 'PASSIVE',
		...process.env,
		...QUIET,
		// Container images often turn bytecode off, and compiling PyTorch at each start takes longer than loading it.
		PYTHONDONTWRITEBYTECODE: '',
		PYTHONPYCACHEPREFIX: join( cacheFolder, 'bytecode' ),
		HONEST_HEADLINES_BASES: bases,
	};
}

/** Runs house.py on a plan. It watches its standard input, and so ends with this process, however that ends. */
export function runPython(
	plan: string,
	places: PythonPlaces,
	hear: ( event: PythonEvent ) => void
): Promise< void > {
	return new Promise( ( resolve, reject ) => {
		const child = spawn(
			places.python,
			[ join( TRAIN_FOLDER, 'house.py' ), plan ],
			{
				env: environmentOf( places ),
				windowsHide: true,
			}
		);
		const fail = ( cause: string ): void =>
			reject(
				new Failure(
					'model_failed',
					`Training failed, so no model was written. ${ cause }`
				)
			);
		let errors = '';
		child.stderr
			.setEncoding( 'utf8' )
			.on(
				'data',
				( text ) => ( errors = ( errors + text ).slice( -20_000 ) )
			);
		createInterface( { input: child.stdout } ).on( 'line', ( line ) => {
			const event = eventOf( line );
			try {
				if ( event ) {
					hear( event );
				}
			} catch ( error ) {
				reject( error );
				child.kill();
			}
		} );
		child.on( 'error', ( { message } ) =>
			fail( `Python could not be started (${ message }).` )
		);
		child.on( 'close', ( status, signal ) =>
			status === 0 ? resolve() : fail( causeOf( status, signal, errors ) )
		);
	} );
}
