import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStory } from '../../src/check/story.ts';
import { inCase } from '../../src/headlines/case/follow.ts';
import { SIMPLIFIED } from '../fixtures/articles.ts';

const STORY = readStory(
	'Apple will open a store in New York under new rules. It sells the iPhone to NASA, and to the US and the WHO. Bill Gates said the bill would cost $1.2bn.',
	'en'
);

test.each( [
	[ 'Ferry to stop after 62 years', 'Ferry to Stop After 62 Years' ],
	[ 'iPhone deal costs NASA $1.2bn', 'iPhone Deal Costs NASA $1.2bn' ],
	[
		'Why now? eBay gives up with a sigh',
		'Why Now? eBay Gives Up With a Sigh',
	],
	[ 'Owners’ and crew’s 5 km walk', 'Owners’ and Crew’s 5 km Walk' ],
	[
		'Ursula von der Leyen meets al-Sisi',
		'Ursula von der Leyen Meets al-Sisi',
	],
	[ 'Police stop van in U.S. raid', 'Police Stop Van in U.S. Raid' ],
	[
		'Bridge: the 3rd long-awaited plan',
		'Bridge: The 3rd Long-Awaited Plan',
	],
] )( 'in title case, “%s” is “%s”', ( headline, expected ) => {
	expect( inCase( headline, 'title', STORY ) ).toBe( expected );
} );

test( 'capitals spare a unit whose case is its meaning', () => {
	expect(
		inCase( 'Große café buys 5 mW laser, 3μg of salt', 'capitals', STORY )
	).toBe( 'GROßE CAFÉ BUYS 5 mW LASER, 3μg OF SALT' );
} );

test.each( [
	[
		'Why Apple Picks New York Under New Rules',
		'Why Apple picks New York under new rules',
	],
	[
		'Bill Gates Says The Bill Costs NASA $1.2bn',
		'Bill Gates says the bill costs NASA $1.2bn',
	],
	[
		'Store Opens? It Sells A U.S. iPhone',
		'Store opens? It sells a U.S. iPhone',
	],
	[
		'Apple Tells Us Who Buys From Zorblatt',
		'Apple tells us who buys from Zorblatt',
	],
	[ 'Why Apple Isn’t Selling', 'Why Apple isn’t selling' ],
	[ 'APPLE SELLS THE IPHONE TO NASA', 'Apple sells the iPhone to NASA' ],
	[ 'Apple opens a store for Smith', 'Apple opens a store for Smith' ],
] )( 'in sentence case, “%s” is “%s”', ( headline, expected ) => {
	expect( inCase( headline, 'sentence', STORY ) ).toBe( expected );
} );

test( 'a Latin name in a Chinese headline keeps its case', () => {
	const headline = '云岭市将用iPad和app借书';
	expect(
		inCase( headline, 'capitals', readStory( SIMPLIFIED, 'zh' ) )
	).toBe( headline );
} );

test( 'no case moves an offset', () => {
	const word = fc.oneof(
		fc.string( { unit: 'binary', maxLength: 4 } ),
		fc.constantFrom( 'ßa', 'ﬁve', 'İzmir', 'ǰ', '😀', 'Apple', '\n' )
	);
	fc.assert(
		fc.property(
			fc.array( word ),
			fc.constantFrom( 'sentence', 'title', 'capitals' ),
			( words, wanted ) =>
				inCase( words.join( ' ' ), wanted, STORY ).length ===
				words.join( ' ' ).length
		)
	);
} );
