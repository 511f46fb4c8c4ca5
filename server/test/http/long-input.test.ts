import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { engineOn } from '../../src/check/engine.ts';
import { LIMITS } from '../../src/contract/shared.ts';
import { isLong } from '../../src/http/long-input.ts';
import { perform } from '../../src/http/tasks.ts';
import { FERRY, FRENCH, SIMPLIFIED, WEATHER } from '../fixtures/articles.ts';
import { SIGNED, failureOf, restOf, until } from '../fixtures/client.ts';
import { DRAFTS, heldModels } from '../fixtures/held-models.ts';
import { startService } from '../fixtures/service.ts';

const headline = 'Ferry to stop after 26 years';
const LONG = FERRY + WEATHER.repeat( 2 );
const FIGURES = '11 boats, '.repeat( 45 );

/** The processes that the server starts during this test. */
function sideProcesses() {
	const started = [];
	const note = ( { process } ) => started.push( process );
	subscribe( 'child_process', note );
	onTestFinished( () => {
		unsubscribe( 'child_process', note );
		started.forEach( ( child ) => child.kill( 'SIGKILL' ) );
	} );
	return started;
}

test.each( [
	[ false, '6,000 words', { body: FERRY.repeat( 60 ) } ],
	[
		false,
		'a body whose lines each have a few figures, with sources',
		{ body: FERRY.repeat( 10 ), sources: [ { text: FERRY } ] },
	],
	[
		true,
		'25,000 Chinese characters',
		{ body: SIMPLIFIED.padEnd( 25_000, '雨' ) },
	],
	[ true, 'a table', { body: '12 | '.repeat( 2_000 ) } ],
	[
		true,
		'figures in English words',
		{ body: 'two boats, '.repeat( 2_000 ) },
	],
	[
		true,
		'figures in Chinese characters',
		{ body: '三人，'.repeat( 2_000 ) },
	],
	[ true, 'a headline of figures', { headline: FIGURES } ],
	[ true, 'an excerpt of figures', { excerpt: FIGURES } ],
	[
		true,
		'a caption of figures',
		{ body: FIGURES, asides: [ { start: 0, end: FIGURES.length } ] },
	],
	[
		true,
		'a line of figures, with sources',
		{ body: FIGURES, sources: [ { text: FERRY } ] },
	],
	[ true, 'a long source', { sources: [ { text: LONG } ] } ],
] )( 'it is %s that %s must be read apart', ( expected, _, input ) => {
	expect( isLong( { input: { headline, body: FERRY, ...input } } ) ).toBe(
		expected
	);
} );

test( 'numbers are checked while a table of 1,000,000 characters is being read', async () => {
	sideProcesses();
	const { post, metric, untilQueue } = await startService(
		heldModels().models
	);
	const rows = Array.from(
		{ length: 60_000 },
		( _, row ) => `Ward ${ row } | ${ ( row * 7_919 ) % 10_007 }`
	);
	const body = `${ FERRY }\n${ rows.join( '\n' ) }`.slice( 0, LIMITS.body );
	const table = post( '/v1/check', { headline, body, only: 'numbers' } );
	await untilQueue( 'long_numbers', 1 );
	const short = await post( '/v1/check', {
		headline,
		body: FERRY,
		only: 'numbers',
	} );
	expect( await short.json() ).toMatchObject( {
		numbers: [ { fix: '62' } ],
	} );
	expect( await metric( 'queue_running{queue="long_numbers"}' ) ).toBe( 1 );
	expect( await ( await table ).json() ).toMatchObject( {
		numbers: [ { text: '26' } ],
	} );
} );

test( 'a long article gets the answers that the server’s own thread would give', async () => {
	const started = sideProcesses();
	const { models } = heldModels();
	const house = { ...engineOn( models ), name: 'herald', case: 'capitals' };
	const { post, stream } = await startService( models, undefined, {
		engineFor: ( site ) => ( site ? house : engineOn( models ) ),
	} );
	for ( const [ kind, input ] of [
		[ 'check', { headline, body: LONG, site: 'herald' } ],
		[
			'ledger',
			{
				headline,
				excerpt: '',
				body: FERRY,
				sources: [ { id: 'a', text: LONG } ],
			},
		],
	] ) {
		expect( await ( await post( `/v1/${ kind }`, input ) ).text() ).toBe(
			await perform( { kind, input }, house, {} )
		);
	}
	expect(
		await restOf(
			await stream( {
				body: LONG,
				count: 1,
				styles: [ 'plain' ],
				summary: true,
				site: 'herald',
			} )
		)
	).toMatchObject( [
		{
			headline: expect.toBeOneOf(
				DRAFTS.map( ( draft ) => draft.toUpperCase() )
			),
			model: 'herald',
		},
		{ summary: {} },
	] );
	expect(
		await failureOf(
			await post( '/v1/suggest', { body: FRENCH.repeat( 500 ) } )
		)
	).toMatch( /^422 unsupported_language: .*French/ );
	expect( started ).toHaveLength( 1 );
} );

test( 'a side process outlives a client that leaves, and is replaced when it is killed', async () => {
	const started = sideProcesses();
	const { models, held, release } = heldModels(
		( method ) => method === 'read'
	);
	const { post, untilQueue } = await startService( models );
	const input = { headline, body: LONG };
	const client = new AbortController();
	post( '/v1/check', input, {}, client.signal ).catch( () => {} );
	await until( () => held.length );
	client.abort();
	await untilQueue( 'long_check', 0 );
	expect( held.splice( 0 )[ 0 ].signal.aborted ).toBe( true );

	const doomed = post( '/v1/check', input );
	await until( () => held.length );
	expect( started ).toHaveLength( 1 );
	started[ 0 ].kill( 'SIGKILL' );
	expect( await failureOf( await doomed ) ).toMatch(
		/^500 internal_error: .*Try again/
	);

	release();
	expect( await ( await post( '/v1/check', input ) ).json() ).toMatchObject( {
		faithfulness: { supported: true },
	} );
} );

test.each( [
	[ 'declares its length', { 'content-length': 1e9 }, '{' ],
	[ 'comes in chunks', {}, Buffer.alloc( 9 * 2 ** 20, ' ' ) ],
] )(
	'a request over the limit that %s is refused before its end',
	async ( _, headers, start ) => {
		const { url } = await startService( {} );
		const sent = request( `${ url }/v1/check`, {
			method: 'POST',
			headers: { ...SIGNED, ...headers },
		} );
		onTestFinished( () => void sent.destroy() );
		sent.on( 'error', () => {} ).write( start );
		const [ response ] = await once( sent, 'response' );
		expect( response.statusCode ).toBe( 413 );
		expect( ( await json( response ) ).error.message ).toContain( '8 MB' );
	}
);

test.each( [
	[
		'check',
		{ headline, body: 'word '.repeat( 200_001 ) },
		/^413 .*"body".*1,000,000/,
	],
	[
		'suggest',
		{ body: 'word '.repeat( 200_001 ) },
		/^413 .*"body".*1,000,000/,
	],
	[
		'ledger',
		{ body: 'word '.repeat( 200_001 ) },
		/^413 .*"body".*1,000,000/,
	],
	[
		'check',
		{ headline: 'a'.repeat( 501 ), body: LONG },
		/^413 .*"headline".*500/,
	],
	[
		'check',
		{ headline, body: LONG, asides: Array( 1e6 ).fill( 0 ) },
		/^400 .*"asides".*10,000/,
	],
] )(
	'a field over its limit is refused before any reading (%#)',
	async ( route, input, cause ) => {
		const started = sideProcesses();
		const { post } = await startService( {} );
		expect(
			await failureOf( await post( `/v1/${ route }`, input ) )
		).toMatch( cause );
		expect( started ).toEqual( [] );
	}
);
