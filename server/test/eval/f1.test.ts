import { expect, test } from 'vitest';
import { f1 } from '../../eval/style/f1.ts';

const guesses = [ [ 'a', 'b' ], [ 'a' ], [ 'c' ] ];
const truths = [ [ 'a' ], [ 'b' ], [] ];

test.each( [
	[ [ 'a' ], '0.67' ],
	[ [ 'b' ], '0.00' ],
	[ [ 'c' ], '–' ],
	[ [ 'a', 'b', 'c' ], '0.33' ],
] )( 'micro-F1 over %j is %s', ( labels, expected ) => {
	expect( f1( guesses, truths, labels ) ).toBe( expected );
} );
