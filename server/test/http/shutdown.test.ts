import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { FERRY } from '../fixtures/articles.ts';
import { startCli } from '../fixtures/cli.ts';
import { failureOf, restOf, until } from '../fixtures/client.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { startServerProcess } from '../fixtures/server-process.ts';

const HELD = { headline: 'Held ferry to stop', body: FERRY };

/** A server that has had SIGTERM, with a check and half a stream in hand. */
async function stopping( drainSeconds ) {
	const server = await startServerProcess( { drainSeconds } );
	const check = server.post( '/v1/check', HELD );
	await until( () => server.held );
	const lines = await server.stream( {
		body: FERRY,
		count: 2,
		styles: [ 'plain' ],
	} );
	await lines.next();
	await until( () => server.held > 1 );
	server.child.kill( 'SIGTERM' );
	await until( () => server.log.includes( 'Requests in hand: 2.' ) );
	return { server, check, lines };
}

test( 'SIGTERM refuses new requests, finishes those in hand, and then ends with status 0', async () => {
	const { server, check, lines } = await stopping( 600 );
	server.child.kill( 'SIGTERM' );
	const late = await server.post( '/v1/check', HELD );
	expect( late.headers.get( 'retry-after' ) ).toBe( '5' );
	expect( await failureOf( late ) ).toMatch( /^503 shutting_down/ );
	const health = await fetch( `${ server.url }/v1/health` );
	expect( [ health.status, ( await health.json() ).status ] ).toEqual( [
		503,
		'draining',
	] );

	server.release();
	expect( await ( await check ).json() ).toMatchObject( {
		faithfulness: { score: 0.9 },
	} );
	expect( await restOf( lines ) ).toMatchObject( [
		{ verdict: 'supported' },
	] );
	expect( await server.exited ).toEqual( [ 0, null ] );
} );

test.each( [
	[ 'its time is up', 1, undefined ],
	[ 'Ctrl-C follows', 600, 'SIGINT' ],
] )(
	'when %s, the requests in hand are told so',
	async ( _, drainSeconds, signal ) => {
		const { server, check, lines } = await stopping( drainSeconds );
		if ( signal ) {
			server.child.kill( signal );
		}
		expect( await failureOf( await check ) ).toMatch(
			/^503 shutting_down/
		);
		expect( await restOf( lines ) ).toMatchObject( [
			{ error: { code: 'shutting_down' } },
		] );
		expect( await server.exited ).toEqual( [ 0, null ] );
		expect( server.log ).not.toContain( 'failed' );
	}
);

test( 'the systemd unit’s command starts a server, and systemd waits longer than it drains', async () => {
	const unit = readFileSync(
		new URL( '../../../deploy/honest-headlines@.service', import.meta.url ),
		'utf8'
	);
	const numberAfter = ( words ) =>
		Number( new RegExp( `${ words }(\\d+)` ).exec( unit )[ 1 ] );
	expect( numberAfter( 'TimeoutStopSec=' ) ).toBeGreaterThan(
		numberAfter( '--drain-seconds ' )
	);

	const args = /^ExecStart=.* honest-headlines (.*)$/m
		.exec( unit )[ 1 ]
		.replace( '%i', '0' );
	const child = startCli( args.split( ' ' ), {
		...Object.fromEntries(
			[ 'CONFIG', 'DATA', 'CACHE', 'HUB' ].map( ( name ) => [
				`HONEST_HEADLINES_${ name }`,
				scratchFolder(),
			] )
		),
		HONEST_HEADLINES_DEVICE: 'cpu',
	} );
	const [ line ] = await once( createInterface( child.stderr ), 'line' );
	expect(
		( await fetch( `${ /http:\S+/.exec( line ) }/v1/health` ) ).status
	).toBe( 200 );
	child.kill( 'SIGTERM' );
	expect( await once( child, 'exit' ) ).toEqual( [ 0, null ] );
} );
