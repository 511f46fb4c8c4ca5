import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { engineOn } from '../../src/check/engine.ts';
import { createApp } from '../../src/http/app.ts';
import { QUEUES } from '../../src/http/queues.ts';
import { FERRY } from '../fixtures/articles.ts';
import {
	SIGNED,
	TOKEN,
	clientOf,
	failureOf,
	until,
} from '../fixtures/client.ts';
import { afterFirstLine, heldModels } from '../fixtures/held-models.ts';
import { scratchServer } from '../fixtures/scratch.ts';
import { startService } from '../fixtures/service.ts';

const CHECK = { headline: 'Ferry to stop after 62 years', body: FERRY };
const NUMBERS = { ...CHECK, only: 'numbers' };
const SUGGEST = { body: FERRY, count: 1, styles: [ 'plain' ] };

const calls = ( name ) => ( method ) => method === name;
const times = ( length, make ) =>
	Array.from( { length }, ( _, place ) => make( place ) );
const verdictOf = async ( sent ) => ( await ( await sent ).json() ).verdict;

test( 'of 50 editors at once, all get their checks, and those past the queue are told when to ask again', async () => {
	const { models, held, release } = heldModels( calls( 'generate' ) );
	const { post, metric, untilQueue } = await startService( models );
	const { running, waiting } = QUEUES.suggest;
	const suggestions = times( 50, () => post( '/v1/suggest', SUGGEST ) );
	await until(
		async () =>
			( await metric( 'failures_total{code="busy"}' ) ) ===
			50 - running - waiting
	);
	await untilQueue( 'suggest', running, waiting );

	const checks = times( 100, ( place ) =>
		verdictOf( post( '/v1/check', place % 2 ? CHECK : NUMBERS ) )
	);
	expect( await Promise.all( checks ) ).toEqual(
		times( 100, () => 'supported' )
	);
	expect( new Set( held.map( ( { signal } ) => signal ) ).size ).toBe(
		running
	);

	release();
	const answers = await Promise.all( suggestions );
	expect( answers.filter( ( { ok } ) => ok ) ).toHaveLength(
		running + waiting
	);
	for ( const refusal of answers.filter( ( { ok } ) => ! ok ) ) {
		const seconds = refusal.headers.get( 'retry-after' );
		expect( seconds ).toMatch( /^[1-9]\d?$/ );
		expect( await failureOf( refusal ) ).toMatch(
			new RegExp( `^429 busy: .* in ${ seconds } s` )
		);
	}
	expect( ( await post( '/v1/suggest', SUGGEST ) ).status ).toBe( 200 );
} );

test( 'a full queue of checks refuses one more, and never holds up a number check', async () => {
	const { models, release } = heldModels( calls( 'read' ) );
	const { post, untilQueue } = await startService( models );
	const { running, waiting } = QUEUES.check;
	const checks = times( running + waiting, () =>
		verdictOf( post( '/v1/check', CHECK ) )
	);
	await untilQueue( 'check', running, waiting );
	expect( await failureOf( await post( '/v1/check', CHECK ) ) ).toMatch(
		/^429 busy/
	);
	expect( await verdictOf( post( '/v1/check', NUMBERS ) ) ).toBe(
		'supported'
	);
	release();
	expect( new Set( await Promise.all( checks ) ) ).toEqual(
		new Set( [ 'supported' ] )
	);
} );

async function suggestBehindCheck( patienceMs ) {
	const { models, release } = heldModels(
		( _, { headline } ) => headline === CHECK.headline
	);
	const generate = vi.spyOn( models, 'generate' );
	const service = await startService( models, undefined, { patienceMs } );
	const check = service.post( '/v1/check', CHECK );
	await service.untilQueue( 'check', 1 );
	const suggestion = service.post( '/v1/suggest', SUGGEST );
	return { ...service, generate, release, check, suggestion };
}

test( 'a suggestion runs no model while a check is running', async () => {
	const { generate, release, check, suggestion, untilQueue } =
		await suggestBehindCheck( 3_600_000 );
	await untilQueue( 'suggest', 1 );
	expect( generate ).not.toHaveBeenCalled();
	release();
	expect( await verdictOf( check ) ).toBe( 'supported' );
	expect( ( await ( await suggestion ).json() ).suggestions ).toHaveLength(
		1
	);
} );

test( 'checks that never end do not starve a suggestion', async () => {
	const { release, check, suggestion } = await suggestBehindCheck( 10 );
	expect( ( await ( await suggestion ).json() ).suggestions ).toHaveLength(
		1
	);
	release();
	await check;
} );

test.each( [
	[ 'check', 'read', CHECK ],
	[ 'suggest', 'generate', SUGGEST ],
] )(
	'a %s whose client leaves is cancelled, or never begun',
	async ( route, method, input ) => {
		const log = vi.spyOn( console, 'error' );
		const { models, held } = heldModels( calls( method ) );
		const { post, metric, untilQueue } = await startService( models );
		const { running } = QUEUES[ route ];
		const [ early, late ] = times( 2, () => new AbortController() );
		const ask = ( { signal } ) =>
			post( `/v1/${ route }`, input, {}, signal ).catch( () => {} );
		times( running, () => ask( early ) );
		await until( () => held.length >= running );
		times( 3, () => ask( late ) );
		await untilQueue( route, running, 3 );

		late.abort();
		await untilQueue( route, running, 0 );
		early.abort();
		await untilQueue( route, 0, 0 );
		expect(
			[ ...new Set( held.map( ( { signal } ) => signal ) ) ].map(
				( { aborted } ) => aborted
			)
		).toEqual( times( running, () => true ) );
		expect(
			await metric( `requests_total{route="${ route }",status="499"}` )
		).toBe( running + 3 );
		expect( log ).not.toHaveBeenCalled();
	}
);

test( 'a stream whose client leaves after the first line is cancelled', async () => {
	const { models, held } = heldModels( afterFirstLine() );
	const { stream, untilQueue } = await startService( models );
	const client = new AbortController();
	const lines = await stream( { ...SUGGEST, count: 2 }, client.signal );
	expect( ( await lines.next() ).value ).toMatchObject( {
		verdict: 'supported',
	} );
	await until( () => held.length );
	client.abort();
	await untilQueue( 'suggest', 0 );
	expect( held[ 0 ].signal.aborted ).toBe( true );
} );

test( 'nothing is kept of 10,000 requests', { timeout: 900_000 }, async () => {
	setFlagsFromString( '--expose-gc' );
	const collect = runInNewContext( 'gc' );
	const { models } = heldModels();
	const app = createApp( {
		engine: engineOn( models ),
		health: models.health,
		token: TOKEN,
	} );
	let kept = 0;
	const tracker = new FinalizationRegistry( () => kept-- );
	const { send, metrics } = clientOf(
		await scratchServer( ( request, response ) => {
			kept++;
			tracker.register( response, undefined );
			app( request, response );
		} )
	);
	const story = { headline: 'Ferry will stop', body: 'The ferry will stop.' };
	const kinds = [
		[ 200, () => send( '/v1/check', SIGNED, story ) ],
		[
			200,
			( n ) =>
				send( '/v1/check', SIGNED, {
					...story,
					only: 'numbers',
					site: `site-${ n }`,
				} ),
		],
		[ 200, () => send( '/v1/ledger', SIGNED, story ) ],
		[ 400, () => send( '/v1/suggest', SIGNED, {} ) ],
		[ 404, ( n ) => send( `/v1/${ n }`, SIGNED ) ],
	];
	const statuses = new Set();
	async function heapAfter( from, to ) {
		for ( let first = from; first < to; first += 50 ) {
			await Promise.all( [
				send( '/v1/suggest', SIGNED, { body: story.body, count: 1 } ),
				...times( 49, async ( place ) => {
					const [ status, ask ] = kinds[ place % kinds.length ];
					statuses.add(
						( await ask( first + place ) ).status === status
					);
				} ),
			] );
		}
		// Each open connection may hold its latest.
		await until( () => ( collect(), kept <= 50 ) );
		const series = ( await metrics() ).match(
			/^honest_headlines_(?!.*route="metrics")/gm
		).length;
		return { bytes: process.memoryUsage().heapUsed, series };
	}
	const warm = await heapAfter( 0, 3_000 );
	const end = await heapAfter( 3_000, 10_000 );
	expect( [ ...statuses ] ).toEqual( [ true ] );
	expect( end.series ).toBe( warm.series );
	// Not zero, since the code that V8 compiles meanwhile is in the heap too.
	expect( ( end.bytes - warm.bytes ) / 7_000 ).toBeLessThan( 500 );
} );
