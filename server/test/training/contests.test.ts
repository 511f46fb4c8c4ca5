import { expect, test } from 'vitest';
import { clickContests } from '../../src/training/feedback/contests.ts';

const arm = ( headline, clicks, others ) => ( {
	test: '1',
	image: 'ferry',
	impressions: 1_000,
	headline,
	clicks,
	...others,
} );
const chanceOf = ( ...arms ) => clickContests( arms )[ 0 ].chance;

test( 'headlines compete only within one test and image', () => {
	expect(
		clickContests( [
			arm( 'A', 30 ),
			arm( 'B', 10 ),
			arm( 'C', 90, { image: 'bridge' } ),
			arm( 'D', 90, { test: '2' } ),
		] )
	).toMatchObject( [ { a: 'A', b: 'B' } ] );
} );

test( 'a gap that luck could explain is nearly a draw', () => {
	expect( chanceOf( arm( 'A', 21 ), arm( 'B', 20 ) ) ).toBeCloseTo( 0.54 );
	expect( chanceOf( arm( 'A', 10 ), arm( 'B', 50 ) ) ).toBeLessThan( 0.01 );
} );

test( 'the arms of one headline are pooled', () => {
	expect( chanceOf( arm( 'A', 30 ), arm( 'A', 10 ), arm( 'B', 20 ) ) ).toBe(
		0.5
	);
} );

test( 'a test without a click teaches nothing', () => {
	expect( clickContests( [ arm( 'A', 0 ), arm( 'B', 0 ) ] ) ).toEqual( [] );
} );
