import { afterAll, beforeAll, expect, test } from 'vitest';
import { check as checkSchema } from '../../src/contract/check.ts';
import { suggestion, suggestions } from '../../src/contract/suggest.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import { readSettings } from '../../src/settings.ts';
import {
	FERRY,
	SIMPLIFIED,
	TRADITIONAL,
	WEATHER,
} from '../fixtures/articles.ts';
import { startService } from '../fixtures/service.ts';

const runtime = new Runtime( readSettings(), { whileDownloading: 'refuse' } );
beforeAll( () => runtime.fetch() );
afterAll( () => runtime.close() );

async function ask( route, schema, input ) {
	const { post } = await startService( runtime );
	return schema.parse(
		await ( await post( `/v1/${ route }`, input ) ).json()
	);
}
const check = ( headline, body ) =>
	ask( 'check', checkSchema, { headline, body } );
const suggest = async ( input ) =>
	( await ask( 'suggest', suggestions, input ) ).suggestions;

test.each( [
	[ 'supported', 'Skerrow ferry to stop running in March', FERRY ],
	[ 'flagged', 'Skerrow ferry saved by council rescue deal', FERRY ],
	[ 'supported', '云岭市将关闭14座图书馆', SIMPLIFIED ],
	[ 'flagged', '雲嶺市將新建圖書館並擴大招聘', TRADITIONAL ],
] )( '%s: %s', async ( verdict, headline, body ) => {
	const result = await check( headline, body );
	expect( result ).toMatchObject( {
		verdict,
		faithfulness: { supported: verdict === 'supported' },
	} );
	expect( result ).not.toHaveProperty( 'payoff' );
} );

test( 'support in the last sentence of 10,000 words is found', async () => {
	const body = WEATHER + FERRY;
	const { verdict, faithfulness } = await check(
		'Museum offers to buy the boat',
		body
	);
	expect( verdict ).toBe( 'supported' );
	expect( faithfulness.evidence[ 0 ].end ).toBe( body.length );
} );

test( 'an honest teaser comes with its payoff', async () => {
	const { verdict, forwardReferences, payoff } = await check(
		'Why the Skerrow ferry is closing',
		FERRY
	);
	expect( [ verdict, forwardReferences ] ).toEqual( [
		'supported',
		[ 'interrogative' ],
	] );
	expect( FERRY.slice( payoff.start, payoff.end ) ).toMatch(
		/because a new toll bridge/
	);
} );

test.each( [
	[ 'English', FERRY, /^[^\p{sc=Han}]+$/u ],
	[ 'simplified Chinese', SIMPLIFIED, /^[^雲圖館關為]+$/ ],
	[ 'traditional Chinese', TRADITIONAL, /^[^云图馆关为]+$/ ],
] )(
	'suggestions in %s keep the script, vary in style, and pass the check on their own',
	async ( _, body, script ) => {
		const offered = await suggest( { body } );
		expect( offered.length ).toBeGreaterThanOrEqual( 3 );
		expect(
			new Set( offered.map( ( { style } ) => style ) ).size
		).toBeGreaterThan( 1 );
		for ( const { style, ...result } of offered ) {
			expect( result.headline ).toMatch( script );
			expect( result.verdict ).toBe( 'supported' );
			expect( await check( result.headline, body ) ).toEqual( result );
		}
	}
);

test.each( [ FERRY, SIMPLIFIED ] )(
	'a teaser is written when one is asked for (%#)',
	async ( body ) => {
		expect(
			await suggest( { body, styles: [ 'teaser' ], count: 1 } )
		).toMatchObject( [
			{ style: 'teaser', payoff: { start: expect.any( Number ) } },
		] );
	}
);

test( 'asking for more gives other headlines, within the length limit', async () => {
	const input = { body: FERRY, count: 2, maxLength: 50 };
	const exclude = ( await suggest( input ) ).map(
		( { headline } ) => headline
	);
	const all = [
		...exclude,
		...( await suggest( { ...input, exclude } ) ).map(
			( { headline } ) => headline
		),
	];
	expect( new Set( all ).size ).toBeGreaterThan( 2 );
	expect( new Set( all ).size ).toBe( all.length );
	expect( all.filter( ( headline ) => headline.length > 50 ) ).toEqual( [] );
} );

test( 'a stream gives its first suggestion before the last is written', async () => {
	const { post } = await startService( runtime );
	const response = await post(
		'/v1/suggest',
		{ body: FERRY, count: 3 },
		{ accept: 'application/x-ndjson' }
	);
	expect( response.headers.get( 'content-type' ) ).toContain(
		'application/x-ndjson'
	);
	const chunks = [];
	for await ( const chunk of response.body.pipeThrough(
		new TextDecoderStream()
	) ) {
		chunks.push( chunk );
	}
	const lines = chunks.join( '' ).trimEnd().split( '\n' );
	expect(
		lines.map( ( line ) => suggestion.parse( JSON.parse( line ) ) )
	).toHaveLength( 3 );
	expect( chunks.length ).toBeGreaterThan( 1 );
} );
