import { describe, expect, test } from 'vitest';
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
			key: `key of ${ text }`,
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

describe( 'a reason', () => {
	const reason = ( code, start, end, fix ) => ( {
		start,
		end,
		text: 'Smyth',
		message: { code, args: [ 'Smith' ] },
		evidence: [ { start: 0, end: 2 } ],
		fix,
	} );
	const openWith = ( headline, ...reasons ) =>
		settled(
			answerTo( headline, SENTENCE, {
				faithfulness: { supported: false, evidence: [], reasons },
			} )
		).open;
	const name = reason( 'name_misspelled', 0, 5, 'Smith' );

	test( 'points at its words, with its fix, in place of the general finding', () => {
		expect( openWith( 'Smyth shuts', name ) ).toMatchObject( [
			{
				explanation: 'The article spells it “Smith”.',
				words: { start: 0, end: 5 },
				fix: 'Smith',
			},
		] );
	} );

	test( 'stands beside a wrong number only if it is another fault', () => {
		expect(
			openWith(
				'Smyth shuts 41',
				name,
				reason( 'unsupported_words', 6, 11 ),
				reason( 'quote_altered', 11, 14 )
			).map( ( { kind } ) => kind )
		).toEqual( [ 'number', 'unsupported' ] );
	} );
} );

describe( 'with the desk’s notes', () => {
	const rowOn = ( text, decision, rest = {} ) => ( {
		reasons: [],
		key: `row${ text }`,
		kind: 'number',
		field: 'headline',
		number_key: `key of ${ text }`,
		span: { start: 6, end: 8 },
		evidence: [],
		decision: decision && { decision },
		is_open: decision === 'wrong',
		...rest,
	} );
	const reviewWith = ( answer, rows, keys = NONE, copy = answer.copy ) =>
		reviewOf( answer.copy, { numbers: answer, full: answer }, keys, {
			copy,
			rows,
		} );

	test( 'a false alarm clears the headline, until its number is edited', () => {
		const before = answerTo( 'Shuts 41' );
		const rows = [ rowOn( '41', 'false_alarm' ) ];
		expect( reviewWith( before, rows ) ).toMatchObject( {
			verdict: 'cleared',
			open: [],
		} );
		expect(
			reviewWith( answerTo( 'Shuts 42' ), rows, NONE, before.copy )
				.verdict
		).toBe( 'flagged' );
	} );

	test( 'clearing a number brings out the claim that it hid', () => {
		const answer = answerTo( 'Shuts 41', SENTENCE, {
			faithfulness: { supported: false, evidence: [] },
		} );
		const rows = [ rowOn( '41', 'verified' ) ];
		expect( reviewWith( answer, rows ).open ).toMatchObject( [
			{ kind: 'unsupported' },
		] );
		rows.push(
			rowOn( '', 'verified', {
				kind: 'unsupported',
				text: 'Shuts 41',
				span: null,
			} )
		);
		expect( reviewWith( answer, rows ).verdict ).toBe( 'cleared' );
	} );

	test( 'a number marked wrong is flagged, though it matches or was dismissed', () => {
		expect(
			reviewWith( answerTo( 'Shuts 14' ), [ rowOn( '14', 'wrong' ) ] )
				.verdict
		).toBe( 'flagged' );
		expect(
			reviewWith(
				answerTo( 'Shuts 41' ),
				[ rowOn( '41', 'wrong' ) ],
				new Set( [ keyOf( 'Shuts 41' ) ] )
			).open
		).toHaveLength( 1 );
	} );

	test.each( [
		[ 'supported', 0, 1 ],
		[ 'conflict', 1, 0 ],
	] )(
		'a body number that a source leaves %s is marked',
		( status, open, backed ) => {
			const review = reviewWith( answerTo( 'Shuts 14' ), [
				rowOn( '14', null, {
					field: 'body',
					span: { start: 9, end: 11 },
					status,
					is_open: status === 'conflict',
					evidence: [ { source: { id: 1 } } ],
				} ),
			] );
			expect( [
				review.verdict,
				review.open.length,
				review.backed.length,
			] ).toEqual( [ 'supported', open, backed ] );
		}
	);
} );
