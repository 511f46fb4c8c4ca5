import { expect, test } from 'vitest';
import { readStory } from '../../src/check/story.ts';
import { evidenceFor, sizeOf } from '../../src/faithfulness/evidence.ts';
import { payoffOf } from '../../src/faithfulness/payoff.ts';
import { presuppositionOf } from '../../src/faithfulness/presupposition.ts';
import { FERRY, SIMPLIFIED } from '../fixtures/articles.ts';

const passagesOf = ( body, asides = [] ) =>
	readStory( body, 'en', asides ).passages();
const closest = ( headline, body, asides = [] ) =>
	evidenceFor( headline, passagesOf( body, asides ), 3 ).map(
		( { text } ) => text
	);

function payoff( teaser, body ) {
	const span = payoffOf( teaser, passagesOf( body ) );
	return span && body.slice( span.start, span.end );
}

test( 'evidence is found in the last paragraph of a long article', () => {
	const body = 'The weather stayed mild all week. '.repeat( 2_000 ) + FERRY;
	expect( closest( 'Museum offers to buy boat', body )[ 0 ] ).toBe(
		'A museum has offered to buy the boat.'
	);
} );

test( 'a pull quote is no evidence for the headline that it repeats', () => {
	const quote = 'Pirates seize the ferry.';
	const found = closest( quote, `${ quote }\n\n${ FERRY }`, [
		{ start: 0, end: quote.length },
	] );
	expect( found ).not.toHaveLength( 0 );
	expect( found ).not.toContain( quote );
} );

test.each( [
	'word, '.repeat( 900 ),
	'馆'.repeat( 3_000 ),
	`a${ '𠮷'.repeat( 999 ) }`,
] )(
	'a sentence too long for the model is split, and none of it is lost (%#)',
	( body ) => {
		const pieces = passagesOf( body ).all.map( ( { start, end } ) =>
			body.slice( start, end )
		);
		expect( pieces.join( '' ).replaceAll( ' ', '' ) ).toBe(
			body.replaceAll( ' ', '' )
		);
		expect(
			pieces.filter(
				( piece ) => sizeOf( piece ) > 110 || ! piece.isWellFormed()
			)
		).toEqual( [] );
	}
);

test( '"why" is paid off by the sentence that gives a cause', () => {
	expect( payoff( 'Why the ferry is stopping', FERRY ) ).toMatch(
		/because a new toll bridge/
	);
	expect( payoff( '云岭市为何关闭图书馆？', SIMPLIFIED ) ).toMatch(
		/因为财政预算/
	);
} );

test( 'a teaser is not paid off by being repeated', () => {
	expect(
		payoff( 'Why the ferry is closing', 'The ferry is closing.' )
	).toBeNull();
} );

test( 'a teaser about something else has no payoff', () => {
	expect( payoff( 'What dentists never admit', FERRY ) ).toBeNull();
} );

test( '"how much" has no payoff in an article without a figure', () => {
	expect(
		payoff(
			'How much will the museum pay?',
			'A museum will pay for the boat.'
		)
	).toBeNull();
} );

test.each( [
	[ 'Why the ferry will stop', 'the ferry will stop' ],
	[ 'The ferry will stop. Here’s why', 'The ferry will stop' ],
	[ '云岭市为何关闭图书馆？', '云岭市关闭图书馆' ],
	[ '警方认为何某涉嫌诈骗', '警方认为何某涉嫌诈骗' ],
	[ 'Will the ferry stop?', 'Will the ferry stop?' ],
] )( '"%s" is judged as "%s"', ( headline, claim ) => {
	expect( presuppositionOf( headline ) ).toBe( claim );
} );
