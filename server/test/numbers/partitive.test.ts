import { expect, test } from 'vitest';
import { flagsOf, testRules } from './newsroom.ts';

const LIBRARIES = 'The city will close 14 of its 52 libraries next spring.';

testRules( 'a part and its whole', [
	[
		'the verb goes with the part',
		LIBRARIES,
		'City to close {14|52} libraries',
		'different',
		'14',
	],
	[
		'a wrong part is corrected to the part',
		LIBRARIES,
		'City to close {14|41} libraries',
		'different',
		'14',
	],
	[
		'the verb may follow',
		'Nine of the 60 passengers were arrested.',
		'{Nine|60} passengers arrested',
		'different',
		'9',
	],
] );

test.each( [
	'City has 52 libraries',
	'City to close 14 of 52 libraries',
	'Cuts loom for city’s 52 libraries',
] )( 'the whole may still be stated: %s', ( headline ) => {
	expect( flagsOf( headline, LIBRARIES ) ).toEqual( [] );
} );

testRules( 'a move given by its size and its end', [
	[
		'the end is not the size',
		'The central bank raised its rate by a quarter point to 5% on Thursday.',
		'Bank lifts rate {to|by} 5%',
		'level_for_change',
	],
] );
