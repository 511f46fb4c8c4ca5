import { expect, test } from 'vitest';
import { headlinesIn } from '../../src/headlines/english/tidy.ts';

const from = ( text, finished = true ) =>
	headlinesIn( { text, finished, logProbability: 0 } );

test( 'a headline starts with a capital and has no full stop', () => {
	expect( from( 'ferry to stop running in March.' ) ).toEqual( [
		'Ferry to stop running in March',
	] );
	expect( from( 'iPhone sales slow in the U.S.' ) ).toEqual( [
		'iPhone sales slow in the U.S.',
	] );
} );

test.each( [
	'Skerrow ferry will stop running because of the',
	'Ferry crew mourn the last ferry',
	'Captain says “the route is finished',
	'Ferry to stop running - Skerrow Herald',
	'Skerrow ferry',
] )( '"%s" is not a headline', ( text ) => {
	expect( from( text ).includes( text ) ).toBe( false );
} );

test( 'a draft that was cut off yields only its whole first claim', () => {
	expect(
		from(
			'Skerrow ferry will stop running after a new bridge took mo',
			false
		)
	).toEqual( [ 'Skerrow ferry will stop running' ] );
} );

test( 'shortening never drops the source of a claim', () => {
	const text = 'Captain sank the old ferry after a row, police say';
	expect( from( text ) ).toEqual( [ text ] );
} );
