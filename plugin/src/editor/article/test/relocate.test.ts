import { expect, test } from 'vitest';
import { relocate } from '../relocate.ts';

// Brackets mark the span, in the source and in the result.
function moved( marked, target ) {
	const span = relocate(
		{
			source: marked.replace( /[[\]]/g, '' ),
			start: marked.indexOf( '[' ),
			end: marked.indexOf( ']' ) - 1,
		},
		target
	);
	return (
		span &&
		`${ target.slice( 0, span.start ) }[${ target.slice(
			span.start,
			span.end
		) }]${ target.slice( span.end ) }`
	);
}

test( 'a quote follows its words when text is typed before them', () => {
	expect( moved( 'Cuts [$4.1m] (net)', 'City cuts $4.1m (net)' ) ).toBe(
		'City cuts [$4.1m] (net)'
	);
} );

test( 'the second of two equal numbers stays the second', () => {
	expect( moved( '12 hurt, [12] dead', 'Now 12 hurt, 12 dead' ) ).toBe(
		'Now 12 hurt, [12] dead'
	);
} );

test( 'a corrected number does not pass its mark to an equal one', () => {
	expect( moved( '[12] dead, 12 hurt', '2 dead, 12 hurt' ) ).toBeUndefined();
} );

test.each( [ '412', '141', '41.5', '1,41' ] )(
	'41 is not found in %s',
	( target ) => {
		expect( moved( '[41]', target ) ).toBeUndefined();
	}
);

test( 'the kind of space between words does not matter', () => {
	expect( moved( '[Eastbank | 16]', 'Eastbank\n16 ' ) ).toBe(
		'[Eastbank\n16] '
	);
} );
