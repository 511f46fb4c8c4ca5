import { expect, test } from 'vitest';
import { dismissalKey } from '../dismissal-key.ts';
import { reviewOf } from '../review.ts';

const SENTENCE = 'It shuts 14.';
const NONE = new Set();

function answerTo( headline, body = SENTENCE, rest = {} ) {
	const at = body.indexOf( 'It' );
	const numbers = [ ...headline.matchAll( /\d+/g ) ].map(
		( { 0: text, index } ) => ( {
			start: index,
			end: index + text.length,
			text,
			status: text === '14' ? 'supported' : 'conflict',
			message: { code: 'different', args: [ '14' ] },
			evidence: [ { start: at, end: body.length } ],
		} )
	);
	const verdict = headline.includes( '14' ) ? 'supported' : 'flagged';
	return {
		copy: { headline, body, excerpt: '', asides: [] },
		check: { verdict, numbers, ...rest },
	};
}

const settled = ( answer, keys = NONE, problem = undefined ) =>
	reviewOf( answer.copy, { numbers: answer, full: answer, problem }, keys );
const keyOf = ( ...texts ) => settled( answerTo( ...texts ) ).open[ 0 ].key;

test( 'right numbers alone do not make a headline supported', () => {
	const answer = answerTo( 'Shuts 14' );
	expect( reviewOf( answer.copy, { numbers: answer }, NONE ).verdict ).toBe(
		'checking'
	);
	expect( settled( answer ).verdict ).toBe( 'supported' );
} );

test( 'support does not carry over to other text', () => {
	const full = answerTo( 'Shuts 14' );
	for ( const edit of [
		{ headline: 'Opens 14' },
		{ body: 'It opens 14.' },
	] ) {
		expect(
			reviewOf( { ...full.copy, ...edit }, { numbers: full, full }, NONE )
				.verdict
		).toBe( 'checking' );
	}
} );

test( 'a finding outlives an edit beside its number, but not an edit to it', () => {
	const numbers = answerTo( 'Shuts 41' );
	const openAfter = ( headline ) =>
		reviewOf( { ...numbers.copy, headline }, { numbers }, NONE ).open;
	expect( openAfter( 'City shuts 41' ) ).toHaveLength( 1 );
	expect( openAfter( 'Shuts 412' ) ).toEqual( [] );
} );

test( 'a check that could not run is never shown as support', () => {
	const answer = answerTo( 'Shuts 14', SENTENCE, { verdict: 'unchecked' } );
	expect(
		settled( answer, NONE, { code: 'models_not_ready' } )
	).toMatchObject( { verdict: 'unchecked', support: undefined } );
} );

test( 'a headline whose only finding is dismissed is not supported', () => {
	expect(
		settled( answerTo( 'Shuts 41' ), new Set( [ keyOf( 'Shuts 41' ) ] ) )
	).toMatchObject( {
		verdict: 'dismissed',
		open: [],
		support: undefined,
	} );
} );

test( 'a wrong number is not reported a second time as an unsupported claim', () => {
	const faithfulness = { supported: false, evidence: [] };
	expect(
		settled( answerTo( 'Shuts 41', SENTENCE, { faithfulness } ) ).open
	).toHaveLength( 1 );
	expect(
		settled( answerTo( 'Opens', SENTENCE, { faithfulness } ) ).open[ 0 ]
			.explanation
	).toMatch( /^Not supported/ );
} );

test( 'dismissing a number raises no new finding, and leaves the claim in doubt', () => {
	const answer = answerTo( 'Shuts 41', SENTENCE, {
		faithfulness: { supported: false, evidence: [] },
	} );
	expect(
		settled( answer, new Set( [ keyOf( 'Shuts 41' ) ] ) )
	).toMatchObject( { open: [], isClaimInDoubt: true } );
} );

test( 'a teaser without a payoff is a finding', () => {
	expect(
		settled( answerTo( 'Why?', SENTENCE, { payoff: null } ) ).open[ 0 ]
			.explanation
	).toMatch( /does not answer/ );
} );

test( 'a dismissal follows its number and evidence, wherever they move', () => {
	const key = keyOf( 'Shuts 41' );
	expect( keyOf( 'City now shuts 41', `More news. ${ SENTENCE }` ) ).toBe(
		key
	);
	expect( keyOf( 'Shuts 42' ) ).not.toBe( key );
	expect( keyOf( 'Shuts 41', 'It shuts 15.' ) ).not.toBe( key );
} );

test( 'stored keys keep their form', () => {
	expect( keyOf( 'Shuts 41' ) ).toBe( 'v11c9pns5dd8o7mlzan6' );
	expect( dismissalKey( [ '图书馆'.repeat( 1000 ) ] ) ).toMatch(
		/^[a-z0-9]{1,64}$/
	);
} );
