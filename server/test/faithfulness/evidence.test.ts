import { expect, test } from 'vitest';
import { readStory } from '../../src/check/story.ts';
import { evidenceFor, sizeOf } from '../../src/faithfulness/evidence.ts';
import { EXCERPT_SIZE, excerptFor } from '../../src/faithfulness/excerpt.ts';
import { FERRY, WEATHER } from '../fixtures/articles.ts';

const passagesOf = ( body, asides = [] ) =>
	readStory( body, 'en', asides ).passages();
const closest = ( headline, body, asides = [] ) =>
	evidenceFor( headline, passagesOf( body, asides ), 3 ).map(
		( { text } ) => text
	);

test( 'evidence is found in the last paragraph of a long article', () => {
	const body = WEATHER + FERRY;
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

const excerpt = ( headline, body ) =>
	excerptFor( headline, passagesOf( body ) ).map( ( { text } ) => text );

test( 'a short article is read whole', () => {
	expect( excerpt( 'Pirates strike', FERRY ).join( ' ' ) ).toBe(
		FERRY.replaceAll( '\n\n', ' ' )
	);
} );

test( 'a story after 10,000 words of other news is read, with the sentences that share no word with the headline', () => {
	const read = excerpt( 'Why the Skerrow ferry is closing', WEATHER + FERRY );
	expect( read.join( ' ' ) ).toContain( FERRY.replaceAll( '\n\n', ' ' ) );
	expect( sizeOf( read.join( '' ) ) ).toBeLessThanOrEqual( EXCERPT_SIZE );
} );

test( 'headlines about the opening of a long article share one excerpt', () => {
	expect( excerpt( 'Ferry will stop', FERRY + WEATHER ) ).toEqual(
		excerpt( 'Museum offers to buy boat', FERRY + WEATHER )
	);
} );

test( 'a denial at the end of a long article is read with the claim at its start', () => {
	const denial = 'The owner said later that the report was a hoax.';
	expect(
		excerpt( 'Skerrow ferry will stop', FERRY + WEATHER + denial )
	).toContain( denial );
} );
