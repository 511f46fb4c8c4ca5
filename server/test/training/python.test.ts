import { chmodSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setUpPython } from '../../src/training/python/environment.ts';
import { runPython } from '../../src/training/python/run.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { fileOf } from './posts.ts';

async function heardFrom( script ) {
	const python = fileOf( 'python', `#!/bin/sh\n${ script }\n` );
	chmodSync( python, 0o755 );
	const events = [];
	await runPython(
		'plan.json',
		{ python, bases: 'bases', cacheFolder: 'cache' },
		( event ) => events.push( event )
	);
	return events;
}

test( 'the size of the environment is told first, and a refusal installs nothing', async () => {
	vi.stubEnv( 'HONEST_HEADLINES_PYTHON', '' );
	onTestFinished( () => vi.unstubAllEnvs() );
	const cache = scratchFolder();
	const refuse = ( gigabytes ) =>
		Promise.reject( new Error( `Not ${ gigabytes } GB` ) );
	await expect( setUpPython( cache, 'training', refuse ) ).rejects.toThrow(
		/^Not [1-9] GB/
	);
	expect( readdirSync( cache ) ).toEqual( [] );
} );

test( "events are heard among a library's own output", async () => {
	const event = { event: 'device', device: 'CPU', processes: 1 };
	expect(
		await heardFrom(
			`echo Loading; echo '{}'; echo '${ JSON.stringify( event ) }'`
		)
	).toEqual( [ event ] );
} );

test.each( [
	[
		'printf "Traceback\\n  File x\\nMemoryError: no room\\nBrokenPipeError\\n" >&2; exit 1',
		'MemoryError: no room',
	],
	[ 'kill -9 $$', 'as happens when memory runs out' ],
	[ 'exit 3', 'ended with status 3' ],
] )( 'a failure names its cause: %s', async ( script, cause ) => {
	await expect( heardFrom( script ) ).rejects.toMatchObject( {
		code: 'model_failed',
		message: expect.stringContaining( cause ),
	} );
} );
