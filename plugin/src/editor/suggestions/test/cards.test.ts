import { expect, test } from 'vitest';
import { cardVerdict, cardsReducer } from '../cards.ts';

const answer = { check: { verdict: 'supported' } };
const add = ( headline ) => ( {
	type: 'add',
	card: { headline, style: 'plain', isPinned: false, answer },
} );
const after = ( ...actions ) => actions.reduce( cardsReducer, [] );
const headlines = ( cards ) => cards.map( ( { headline } ) => headline );
const pinSecond = { type: 'pin', id: 2, isPinned: true };
const edit = ( headline ) => ( { type: 'edit', id: 1, headline } );

test( 'cards keep the order they came in, pinned or not, and come once', () => {
	expect(
		headlines(
			after( add( 'A' ), add( 'B' ), pinSecond, add( 'A' ), add( 'C' ) )
		)
	).toEqual( [ 'A', 'B', 'C' ] );
} );

test( 'clearing keeps the pins', () => {
	expect(
		headlines(
			after( add( 'A' ), add( 'B' ), pinSecond, { type: 'clear' } )
		)
	).toEqual( [ 'B' ] );
} );

test( 'an edited card has no verdict until its own words are checked', () => {
	const [ card ] = after( add( 'A' ), edit( 'B' ), edit( 'C' ), {
		type: 'checked',
		headline: 'B',
		answer,
	} );
	expect( cardVerdict( card ) ).toBe( 'checking' );
} );

test( 'a card whose check failed is not checked', () => {
	const [ card ] = after( add( 'A' ), edit( 'B' ), {
		type: 'checked',
		headline: 'B',
		problem: { code: 'timeout' },
	} );
	expect( cardVerdict( card ) ).toBe( 'unchecked' );
} );
