import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sentencesOf } from '../../src/text/sentences.ts';

const split = ( text ) =>
	sentencesOf( text ).map( ( sentence ) => sentence.text );

test.each( [
	[ 'a title', 'Mr. Pell left.', 'Dr. Ito stayed.' ],
	[ 'a decimal point', 'It fell 1.6%.', 'Then it rose.' ],
	[ 'a short month', 'It opens on Jan. 5 at noon.', 'Tickets are free.' ],
	[ 'an initialism', 'The U.S. Senate voted.', 'It passed.' ],
	[
		'an initialism at the end',
		'She moved to the U.S.',
		'The firm followed.',
	],
	[ 'a quoted question', '“Why now?” she asked.', 'Nobody knew.' ],
	[ 'a closing quotation mark', '他说：“不会关闭。”', '市民仍然担心。' ],
] )( '%s stays with its sentence', ( _, first, second ) => {
	expect( split( `${ first } ${ second }` ) ).toEqual( [ first, second ] );
} );

test( 'a line break ends a sentence that has no full stop', () => {
	expect( split( 'What closes\nnorth branch\r\n\r\nEast branch' ) ).toEqual( [
		'What closes',
		'north branch',
		'East branch',
	] );
} );

test( 'offsets always slice to the text, and no letter is lost', () => {
	const pieces = fc.constantFrom(
		'a',
		'Mr',
		'B',
		'.',
		'?',
		'。',
		' ',
		'\n',
		'”',
		'😀',
		'7',
		'馆'
	);
	const letters = ( text ) => text.replace( /[^\p{L}\p{N}]/gu, '' );
	fc.assert(
		fc.property( fc.string( { unit: pieces, maxLength: 60 } ), ( body ) => {
			const slices = sentencesOf( body ).map( ( { start, end } ) =>
				body.slice( start, end )
			);
			expect( slices ).toEqual( split( body ) );
			expect( letters( slices.join( '' ) ) ).toBe( letters( body ) );
		} ),
		{ seed: 1, numRuns: 500 }
	);
} );
