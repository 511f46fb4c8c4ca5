import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { reviewOf } from '../../findings/review.ts';
import { createChecker } from '../checker.ts';

const copyOf = ( headline ) => ( {
	headline,
	body: 'Body',
	excerpt: '',
	asides: [],
} );
const SUPPORTED = { verdict: 'supported', numbers: [] };
const wait = ( ms = 0 ) => vi.advanceTimersByTimeAsync( ms );

let requests, reports, checker;

async function answer( check = SUPPORTED ) {
	requests.at( -1 ).resolve( check );
	await wait();
}

async function fail( code ) {
	requests.at( -1 ).reject( { code: `honest_headlines_${ code }` } );
	await wait();
}

async function type( headline ) {
	checker.check( copyOf( headline ) );
	await wait();
}

beforeEach( () => {
	vi.useFakeTimers();
	requests = [];
	reports = [];
	checker = createChecker(
		{
			check: ( input ) =>
				new Promise( ( resolve, reject ) =>
					requests.push( { ...input, resolve, reject } )
				),
			health: async () => ( {
				status: 'downloading',
				models: [
					{ state: 'cached' },
					{ state: 'downloading', progress: 0.5 },
				],
			} ),
		},
		( results ) => reports.push( results )
	);
} );
afterEach( () => vi.useRealTimers() );

test( 'numbers are reported before the models are asked', async () => {
	await type( 'A' );
	await answer();
	expect( reports.at( -1 ).numbers.copy.headline ).toBe( 'A' );
	await wait( 500 );
	expect( requests.map( ( { only } ) => only ) ).toEqual( [
		'numbers',
		undefined,
	] );
} );

test( 'the same text is not checked twice', async () => {
	await type( 'A' );
	await answer();
	await type( 'A' );
	expect( requests ).toHaveLength( 1 );
} );

test( 'a slow server gets no second request, and its stale answer is dropped', async () => {
	await type( 'A' );
	await type( 'B' );
	await type( 'C' );
	expect( requests ).toHaveLength( 1 );
	await answer();
	expect( reports ).toEqual( [] );
	expect( requests.map( ( { headline } ) => headline ) ).toEqual( [
		'A',
		'C',
	] );
} );

test( 'new numbers do not wait for the models', async () => {
	await type( 'A' );
	await answer();
	await wait( 500 );
	await type( 'B' );
	expect( requests.at( -1 ) ).toMatchObject( {
		headline: 'B',
		only: 'numbers',
	} );
} );

test( 'a long wait is reported, until the answer comes', async () => {
	await type( 'A' );
	await wait( 10_000 );
	expect( reports.at( -1 ).problem.code ).toBe( 'slow' );
	await answer();
	expect( reports.at( -1 ).problem ).toBeUndefined();
} );

test( 'a server that is down is asked again, less and less often', async () => {
	await type( 'A' );
	await fail( 'unreachable' );
	expect( reports.at( -1 ).problem.code ).toBe( 'unreachable' );
	await wait( 2_000 );
	await fail( 'unreachable' );
	await wait( 2_000 );
	expect( requests ).toHaveLength( 2 );
	await wait( 2_000 );
	await answer();
	expect( reports.at( -1 ).problem ).toBeUndefined();
} );

test( 'a busy server is left alone for as long as it asks, and the title is not passed meanwhile', async () => {
	await type( 'A' );
	requests[ 0 ].reject( {
		code: 'honest_headlines_busy',
		data: { retry_after: 20 },
	} );
	await wait( 19_000 );
	expect( requests ).toHaveLength( 1 );
	expect(
		reviewOf( copyOf( 'A' ), reports.at( -1 ), new Set() ).verdict
	).toBe( 'unchecked' );
	await wait( 7_000 );
	expect( requests ).toHaveLength( 2 );
} );

test( 'text that is too long is not sent again', async () => {
	await type( 'A' );
	await fail( 'too_large' );
	await wait( 60_000 );
	expect( requests ).toHaveLength( 1 );
} );

test( 'while models download, the progress is reported and the check is repeated', async () => {
	await type( 'A' );
	await answer();
	await wait( 500 );
	await answer( {
		verdict: 'unchecked',
		reasonCode: 'models_not_ready',
		numbers: [],
	} );
	expect( reports.at( -1 ).problem ).toMatchObject( {
		code: 'models_not_ready',
		progress: 0.75,
	} );
	await wait( 3_000 );
	await answer();
	expect( reports.at( -1 ) ).toMatchObject( {
		full: { check: SUPPORTED },
		problem: undefined,
	} );
} );

test( 'nothing is asked or reported after a stop', async () => {
	await type( 'A' );
	checker.check();
	await answer();
	await wait( 60_000 );
	expect( requests ).toHaveLength( 1 );
	expect( reports ).toEqual( [ {} ] );
} );
