import { expect, test } from 'vitest';
import { rankers, scoreOf } from '../../src/headlines/ranker.ts';

const read = ( en ) =>
	rankers( 'en' ).safeParse( { format: 1, weights: { en } } );

test( 'a score is the sum of the known weights over the root of the count', () => {
	const { en } = read( { why: 4, ferry: -1 } ).data;
	expect( scoreOf( [ 'why', 'the', 'ferry', 'stops' ], en ) ).toBe( 1.5 );
} );

test.each( [ [ undefined ], [ null ], [ 3 ], [ [ 1 ] ], [ { why: '4' } ] ] )(
	'%j is refused as a ranker',
	( weights ) => {
		expect( read( weights ).success ).toBe( false );
	}
);
