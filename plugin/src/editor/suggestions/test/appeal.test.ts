import { expect, test } from 'vitest';
import { appealAmong } from '../appeal.ts';

const card = ( appeal, verdict = 'supported' ) => ( {
	answer: { check: { appeal, verdict } },
} );
const hints = ( ...cards ) =>
	cards.map( ( each ) => appealAmong( cards, each ) );

test( 'appeal is shown against the other cards, whatever its scale', () => {
	for ( const scores of [
		[ 0.1, 0.2, 0.3 ],
		[ 0.5, 0.72, 0.9 ],
	] ) {
		expect( hints( ...scores.map( ( score ) => card( score ) ) ) ).toEqual(
			[ 'less', 'similar', 'more' ]
		);
	}
} );

test( 'a slight lead is no lead', () => {
	expect( hints( card( 0.5 ), card( 0.52 ) ) ).toEqual( [
		'similar',
		'similar',
	] );
} );

test( 'a flagged or unanswered card is not compared, and a lone card has no hint', () => {
	expect( hints( card( 0.2 ), card( 0.9, 'flagged' ), {} ) ).toEqual( [
		undefined,
		undefined,
		undefined,
	] );
} );
