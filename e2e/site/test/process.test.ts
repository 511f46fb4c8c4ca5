import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run, startChild } from '../process/child.ts';
import {
	firstFreePort,
	requirePort,
	waitUntilServing,
} from '../process/listening.ts';

const node = ( script: string ) => [ process.execPath, '-e', script ] as const;

/** A child whose own child serves a port and ignores SIGTERM. */
async function stubbornFamily() {
	const port = await requirePort();
	const server = `process.on( 'SIGTERM', () => {} ); http.createServer( ( _, res ) => res.end() ).listen( ${ port }, '127.0.0.1' )`;
	return {
		url: `http://127.0.0.1:${ port }`,
		command: node(
			`child_process.spawn( process.execPath, [ '-e', ${ JSON.stringify(
				server
			) } ], { stdio: 'inherit' } )`
		),
	};
}

test( 'stopping a child stops its descendants', async () => {
	const { url, command } = await stubbornFamily();
	const child = startChild( command );
	await waitUntilServing( 'It', child, url );
	await child.stop();
	await expect( fetch( url ) ).rejects.toThrow();
} );

test( 'a killed parent leaves nothing running', async () => {
	const { url, command } = await stubbornFamily();
	const module = new URL( '../process/child.ts', import.meta.url );
	const parent = spawn( process.execPath, [
		'--import=tsx',
		'-e',
		`import( '${ module }' ).then( ( m ) => m.startChild( ${ JSON.stringify(
			command
		) } ) )`,
	] );
	await vi.waitFor( () => fetch( url ), 30_000 );
	parent.kill( 'SIGKILL' );
	await vi.waitFor( () => expect( fetch( url ) ).rejects.toThrow(), 30_000 );
} );

test( 'a failed command is reported with what it printed', async () => {
	await expect(
		run( node( 'console.error( 6 * 7 ); process.exit( 3 )' ) )
	).rejects.toThrow( /status 3\.\n42/ );
	await expect( run( [ 'no-such-program' ] ) ).rejects.toThrow(
		'could not be started'
	);
} );

test( 'a child that ends before it serves is reported', async () => {
	const url = `http://127.0.0.1:${ await requirePort() }`;
	const child = startChild( node( 'console.error( "No disk" )' ) );
	await expect( waitUntilServing( 'It', child, url ) ).rejects.toThrow(
		'It did not start.\nNo disk'
	);
} );

test( 'a default port moves on when taken, and a chosen one does not', async () => {
	const taken = createServer().listen( 0, '127.0.0.1' );
	onTestFinished( () => void taken.close() );
	await once( taken, 'listening' );
	const { port } = taken.address();
	expect( await firstFreePort( port ) ).toBeGreaterThan( port );
	await expect( requirePort( port ) ).rejects.toThrow( 'is not free' );
} );
