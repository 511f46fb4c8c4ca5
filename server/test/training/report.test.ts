import { expect, test } from 'vitest';
import { engineOn } from '../../src/check/engine.ts';
import { houseReport } from '../../src/contract/house.ts';
import { reportOf, seenByLive } from '../../src/training/report/compare.ts';
import { student, wilson } from '../../src/training/report/estimates.ts';
import { observe } from '../../src/training/report/observe.ts';
import { FERRY } from '../fixtures/articles.ts';
import { entailmentOf, readingOf } from '../fixtures/reading.ts';

const STOPS = 'Skerrow ferry will stop running';
const FALSE = 'New toll bridge will stop running';

const showing = ( headline, supported = true ) => ( {
	suggestions: [ { headline, teaser: false } ],
	drafts: [ { supported, passed: supported, numbers: true } ],
} );
const post = ( live, house ) => ( {
	published: { headline: STOPS.toUpperCase(), teaser: false },
	live,
	house,
} );
const codesOf = ( { warnings } ) => warnings.map( ( { code } ) => code );

test( 'intervals agree with the tables', () => {
	expect( student( [ 1, 2, 3, 4, 5 ] ).high ).toBeCloseTo(
		3 + 2.776 * Math.sqrt( 0.5 ),
		1
	);
	const { low, high } = wilson(
		Array.from( { length: 10 }, ( _, i ) => i < 8 )
	);
	expect( [ low, high ].map( Math.round ) ).toEqual( [ 49, 94 ] );
} );

test( 'likeness ignores case, and its change is paired by post', () => {
	const report = reportOf(
		[
			post( showing( FALSE ), showing( STOPS ) ),
			post(
				showing( 'Museum offers to buy boat' ),
				showing( 'Skerrow ferry loses its passengers' )
			),
		],
		'default'
	);
	expect( report.measures.likeness ).toMatchObject( {
		live: { value: 27.3 },
		house: { value: 70 },
		change: { value: 42.7, low: 8.1, high: 77.4 },
	} );
	expect( houseReport.parse( report ) ).toMatchObject( {
		posts: 2,
		lessFaithful: false,
	} );
	expect( codesOf( report ) ).toEqual( [ 'few_posts' ] );
} );

test( 'a few posts with no change in faithfulness do not rule one out, as many do', () => {
	const marginOn = ( count ) =>
		reportOf(
			Array( count ).fill( post( showing( STOPS ), showing( STOPS ) ) ),
			'default'
		).measures.faithfulness.change.high;
	expect( marginOn( 3 ) ).toBeGreaterThan( 30 );
	expect( marginOn( 200 ) ).toBeLessThan( 2 );
} );

test( 'a model that writes nothing is not taken for a faithful one', () => {
	const silent = post( showing( STOPS ), { suggestions: [], drafts: [] } );
	const report = houseReport.parse(
		reportOf( [ silent, silent ], 'default' )
	);
	expect( report.lessFaithful ).toBe( true );
	expect( report.examples[ 0 ] ).toMatchObject( {
		live: STOPS,
		house: null,
	} );
} );

test( "a house's checker cannot flatter its own generator", async () => {
	const engineOf = ( text, supports ) =>
		engineOn( {
			generate: async ( { steers } ) =>
				steers.map( () => [
					{
						text,
						logProbability: -0.1,
						steps: text.split( ' ' ).map( () => -0.1 ),
					},
				] ),
			proofread: async () => entailmentOf(),
			read: async ( claim ) =>
				readingOf( claim, {
					support: supports( claim.headline ) ? 0.95 : 0.05,
				} ),
		} );
	const defaults = engineOf( STOPS, ( headline ) => headline !== FALSE );
	const observation = await observe(
		{ headline: STOPS, body: FERRY, lang: 'en', asides: [] },
		{ engine: defaults, hasOwnChecker: false },
		{ engine: engineOf( FALSE, () => true ), hasOwnChecker: true },
		defaults
	);
	const report = reportOf( [ observation ], 'default' );
	expect( report.measures.faithfulness ).toMatchObject( {
		live: { value: 100 },
		house: { value: 0 },
	} );
	expect( codesOf( report ) ).toEqual(
		expect.arrayContaining( [ 'less_faithful', 'lenient_checker' ] )
	);
} );

test.each( [
	[ '2020-01-01 00:00:00', 'en', [ 'seen_by_live' ] ],
	[ '2020-03-01 00:00:00', 'en', [] ],
	[ '2020-01-01 00:00:00', 'zh', [] ],
	[ '', 'en', [] ],
] )(
	'a held-out post of "%s" in %s, beside a live model trained until February, warns of %j',
	( moment, lang, codes ) => {
		const live = { language: 'en', trainedUntil: '2020-02-01 00:00:00' };
		expect(
			seenByLive( [ { moment, lang } ], live ).map( ( { code } ) => code )
		).toEqual( codes );
		expect( seenByLive( [ { moment, lang } ] ) ).toEqual( [] );
	}
);
