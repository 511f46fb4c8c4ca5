import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { startChild } from '../../../e2e/site/process/child.ts';
import {
	requirePort,
	waitUntilServing,
} from '../../../e2e/site/process/listening.ts';
import { findNginx } from '../../../e2e/tasks/nginx.ts';
import { FERRY } from '../fixtures/articles.ts';
import {
	SIGNED,
	clientOf,
	failureOf,
	restOf,
	until,
} from '../fixtures/client.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { startServerProcess } from '../fixtures/server-process.ts';

const NUMBERS = {
	headline: 'Ferry to stop after 62 years',
	body: FERRY,
	only: 'numbers',
};
const HELD = { headline: 'Held ferry to stop', body: FERRY };
const TWO = { body: FERRY, count: 2, styles: [ 'plain' ] };

let program;
beforeAll( async () => {
	program = await findNginx();
}, 600_000 );

/** deploy/nginx.conf as it is shipped, but for its ports. */
async function startPair() {
	const servers = await Promise.all( [
		startServerProcess(),
		startServerProcess(),
	] );
	const url = `http://127.0.0.1:${ await requirePort() }`;
	const hosts = [ url, ...servers.map( ( server ) => server.url ) ].map(
		( each ) => new URL( each ).host
	);
	const site = readFileSync(
		new URL( '../../../deploy/nginx.conf', import.meta.url ),
		'utf8'
	).replace( /127\.0\.0\.1:(\d+)/g, ( _, port ) => hosts[ port - 8787 ] );
	const folder = scratchFolder();
	// Started by root, its workers run as nobody.
	chmodSync( folder, 0o755 );
	const paths = [ 'client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi' ].map(
		( name ) => `${ name }_temp_path ${ name };`
	);
	const file = join( folder, 'nginx.conf' );
	writeFileSync(
		file,
		`daemon off; pid nginx.pid; events {} http { access_log off; ${ paths.join(
			' '
		) }\n${ site } }`
	);
	const nginx = startChild( [
		program,
		'-p',
		folder,
		'-c',
		file,
		'-e',
		'stderr',
	] );
	onTestFinished( nginx.stop );
	await waitUntilServing( 'nginx', nginx, `${ url }/v1/health` );
	/** The server that first holds a request, then the other. */
	const busyFirst = async () => {
		const busy = await until( () => servers.find( ( { held } ) => held ) );
		return [ busy, servers.find( ( server ) => server !== busy ) ];
	};
	return { ...clientOf( url ), servers, busyFirst };
}

async function statusesOf( count, ask ) {
	const statuses = new Set();
	for ( let turn = 0; turn < count; turn++ ) {
		statuses.add( ( await ask() ).status );
	}
	return [ ...statuses ];
}

test( 'when one server is killed, the other takes over its check, and goes on with its own stream', async () => {
	const { post, stream, send, busyFirst } = await startPair();
	const check = post( '/v1/check', HELD );
	const [ doomed, survivor ] = await busyFirst();
	// The second line is held back, so the first can only come if nginx buffers nothing.
	const lines = await stream( TWO );
	expect( ( await lines.next() ).value ).toMatchObject( {
		verdict: 'supported',
	} );
	await until( () => survivor.held );

	doomed.child.kill( 'SIGKILL' );
	await doomed.exited;
	expect(
		await statusesOf( 10, () => post( '/v1/check', NUMBERS ) )
	).toEqual( [ 200 ] );
	expect( await ( await send( '/v1/training', {}, {} ) ).json() ).toEqual( {
		pid: survivor.child.pid,
	} );
	survivor.release();
	expect( await ( await check ).json() ).toMatchObject( {
		faithfulness: { score: 0.9 },
	} );
	expect( await restOf( lines ) ).toMatchObject( [
		{ verdict: 'supported' },
	] );
	expect( await restOf( await stream( TWO ) ) ).toHaveLength( 2 );
} );

test( 'a server that drains loses no request, and the stream of one that is killed does not look whole', async () => {
	const { post, send, busyFirst } = await startPair();
	expect(
		await failureOf(
			await send(
				'/v1/check',
				{ ...SIGNED, host: 'other.example' },
				NUMBERS
			)
		)
	).toMatch( /^403 forbidden/ );
	expect(
		await failureOf(
			await post( '/v1/read', Buffer.alloc( 21 * 2 ** 20 ) )
		)
	).toMatch( /^413 too_large/ );
	expect(
		(
			await post( '/v1/check', {
				...NUMBERS,
				unknown: 'a'.repeat( 7e6 ),
			} )
		).status
	).toBe( 200 );

	const stream = await post( '/v1/suggest', TWO, {
		accept: 'application/x-ndjson',
	} );
	const [ leaving, staying ] = await busyFirst();
	// Each now has one request, so that nginx has no reason to prefer either.
	const check = post( '/v1/check', HELD );
	await until( () => staying.held );
	leaving.child.kill( 'SIGTERM' );
	await until( () => leaving.log.includes( 'Stopping' ) );
	expect(
		await statusesOf( 10, () => post( '/v1/check', NUMBERS ) )
	).toEqual( [ 200 ] );
	expect(
		await leaving.metric( 'failures_total{code="shutting_down"}' )
	).toBeGreaterThan( 0 );

	leaving.child.kill( 'SIGKILL' );
	await expect( stream.text() ).rejects.toThrow( 'terminated' );
	staying.release();
	expect( ( await check ).status ).toBe( 200 );
} );
