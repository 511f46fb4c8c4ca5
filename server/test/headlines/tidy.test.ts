import { expect, test } from 'vitest';
import { headlineIn } from '../../src/headlines/english/tidy.ts';

test( 'a headline starts with a capital and has no full stop', () => {
	expect( headlineIn( 'ferry to stop running in March.' ) ).toBe(
		'Ferry to stop running in March'
	);
	expect( headlineIn( 'iPhone sales slow in the U.S.' ) ).toBe(
		'iPhone sales slow in the U.S.'
	);
} );

test.each( [
	'Skerrow ferry will stop running because of the',
	'Ferry crew mourn the last ferry',
	'Captain says “the route is finished',
	'Ferry to stop running - Skerrow Herald',
	'Skerrow ferry',
	'I doubt the ferry will run again',
	'What the ferry’s last week at sea',
	'How much could the old ferry boat worth?',
] )( '"%s" is not a headline', ( text ) => {
	expect( headlineIn( text ) ).toBeUndefined();
} );

test.each( [
	[
		'Rifles stolen from a Atlanta yard',
		'Rifles stolen from an Atlanta yard',
	],
	[ 'Mill wins a one-year deal', 'Mill wins a one-year deal' ],
	[ 'Mill seeks a European buyer', 'Mill seeks a European buyer' ],
	[ 'Rovers and United draw 2-2', 'Rovers and United draw 2-2' ],
	[ 'Author dead at 84 at age 84', undefined ],
] )( '"%s" is tidied to %j', ( draft, headline ) => {
	expect( headlineIn( draft ) ).toBe( headline );
} );
