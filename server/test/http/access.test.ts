import { hostname } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSettings } from '../../src/settings.ts';
import { FERRY } from '../fixtures/articles.ts';
import { SIGNED, failureOf, restOf } from '../fixtures/client.ts';
import { afterFirstLine, heldModels } from '../fixtures/held-models.ts';
import { scratchServer } from '../fixtures/scratch.ts';
import { startService } from '../fixtures/service.ts';

const NUMBERS = {
	headline: 'Ferry to stop after 62 years',
	body: FERRY,
	only: 'numbers',
};
const PROXIED = { host: 'headlines.example', 'x-forwarded-for': '192.0.2.1' };

/** Every request goes to the test's own port: the names stand only in its headers. */
function serviceFor( list = '' ) {
	const { hosts } = readSettings( { HONEST_HEADLINES_HOSTS: list } );
	return startService( heldModels().models, undefined, { hosts } );
}

test.each( [
	[ '', { host: 'localhost:8787' } ],
	[ '', { host: 'LOCALHOST.' } ],
	[ '', { host: '[::1]:8787' } ],
	[ '', { host: 'host.docker.internal:8787' } ],
	[ '', { host: `${ hostname() }:8787` } ],
	[ '', { host: 'localhost:8787', origin: 'http://localhost:8787' } ],
	[ '', PROXIED ],
	[
		'a.example, https://Headlines.example:8443/v1',
		{ host: 'headlines.example' },
	],
	[ 'desk.example', { origin: 'https://desk.example' } ],
] )( 'with the hosts "%s", %j is served', async ( list, headers ) => {
	const { send } = await serviceFor( list );
	expect(
		( await send( '/v1/check', { ...SIGNED, ...headers }, NUMBERS ) ).status
	).toBe( 200 );
} );

test.each( [
	[
		'',
		{ host: 'other.example' },
		/Host "other.example".*HONEST_HEADLINES_HOSTS=other.example/,
	],
	[ '', { host: 'localhost.other.example' }, /Host/ ],
	[ '', { host: '127.0.0.1.other.example' }, /Host/ ],
	[ '', { host: 'other.example@localhost' }, /Host header names no host/ ],
	[ '', { host: 'other.example', 'x-forwarded-host': 'localhost' }, /Host/ ],
	[ '', { host: 'other.example', origin: 'http://other.example' }, /Host/ ],
	[ '', { ...PROXIED, authorization: 'Bearer wrong' }, /Host/ ],
	[ '', { ...PROXIED, origin: 'http://headlines.example' }, /Host/ ],
	[ 'a.example', PROXIED, /Host/ ],
	[ 'a.example', { host: 'b.a.example' }, /Host/ ],
	[ '', { origin: 'https://other.example' }, /Origin "other.example"/ ],
	[ '', { origin: 'http://localhost:1' }, /Origin "localhost"/ ],
	[ '', { origin: 'null' }, /Origin header names no host/ ],
] )(
	'with the hosts "%s", %j is refused on every route',
	async ( list, headers, cause ) => {
		const { send } = await serviceFor( list );
		for ( const [ path, body ] of [
			[ '/v1/check', NUMBERS ],
			[ '/v1/health' ],
			[ '/metrics' ],
			[ '/v1/training' ],
		] ) {
			const failure = await failureOf(
				await send( path, { ...SIGNED, ...headers }, body )
			);
			expect( failure ).toMatch( /^403 forbidden/ );
			expect( failure ).toMatch( cause );
		}
	}
);

test( 'a wildcard among the hosts is named as the fault', () => {
	expect( () =>
		readSettings( { HONEST_HEADLINES_HOSTS: '*.example' } )
	).toThrow( /"\*\.example", which is not a host/ );
} );

test.each( [ 301, 302, 303, 307, 308 ] )(
	'a chat endpoint’s redirect %d is not followed',
	async ( status ) => {
		const elsewhere = vi.fn( ( _, response ) => response.end() );
		const location = await scratchServer( elsewhere );
		const url = await scratchServer( ( _, response ) =>
			response.writeHead( status, { location } ).end()
		);
		const { post } = await startService( heldModels().models, {
			url,
			model: 'large',
			key: 'key',
			seconds: 50,
		} );
		const response = await post( '/v1/suggest', { body: FERRY, count: 1 } );
		expect( await response.json() ).toMatchObject( {
			note: expect.stringContaining( 'redirect' ),
		} );
		expect( elsewhere ).not.toHaveBeenCalled();
	}
);

test( 'the metrics need the token, and count what was served', async () => {
	const { url, post, metric } = await serviceFor();
	expect( await failureOf( await fetch( `${ url }/metrics` ) ) ).toMatch(
		/^401/
	);
	await post( '/v1/check', NUMBERS );
	await post( '/v1/check', NUMBERS, { authorization: 'Bearer wrong' } );
	for ( const [ name, value ] of Object.entries( {
		'requests_total{route="numbers",status="200"}': 1,
		'requests_total{route="check",status="401"}': 1,
		'failures_total{code="unauthorized"}': 2,
		'request_duration_seconds_count{route="numbers"}': 1,
		'model_state{model="faithfulness",state="loaded"}': 1,
		'info{version="1.2.3",provider="cpu",status="ok"}': 1,
	} ) ) {
		expect( await metric( name ), name ).toBe( value );
	}
} );

test( 'neither the log nor the metrics hold a draft, even when an error quotes it', async () => {
	const logs = [ 'error', 'warn', 'log' ].map( ( name ) =>
		vi.spyOn( console, name ).mockImplementation( () => {} )
	);
	onTestFinished( () => vi.restoreAllMocks() );
	const isSecond = afterFirstLine();
	const { models } = heldModels( ( method, input ) => {
		if ( isSecond( method, input ) ) {
			throw new RangeError( `${ FERRY }\n    at Skerrow (Skerrow:1:1)` );
		}
		return false;
	} );
	const { post, stream, metrics } = await startService( models );
	const lines = await restOf(
		await stream( { body: FERRY, styles: [ 'plain' ] } )
	);
	expect( lines ).toMatchObject( [
		{ verdict: 'supported' },
		{ error: { code: 'internal_error' } },
	] );
	const failures = [
		await post( '/v1/check', {
			headline: 'Skerrow loses its boat',
			body: FERRY,
		} ),
		await post( '/v1/check', '{"body": Skerrow}' ),
		await post( '/v1/check', { body: FERRY, only: 'Skerrow' } ),
		await post( '/v1/Skerrow?headline=Skerrow', {} ),
		await post( '/v1/check', NUMBERS, { authorization: 'Bearer Skerrow' } ),
	];
	expect( failures.map( ( { status } ) => status ) ).toEqual( [
		500, 400, 400, 404, 401,
	] );

	const log = logs.flatMap( ( { mock } ) => mock.calls.flat() ).join( '\n' );
	expect( log ).toMatch(
		/A request failed: RangeError\n {4}at .*access\.test/
	);
	expect( log + ( await metrics() ) ).not.toMatch( /Skerrow/i );
} );
