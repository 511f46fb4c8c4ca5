import { expect, test } from 'vitest';
import { engineOn } from '../../src/check/engine.ts';
import { readStory } from '../../src/check/story.ts';
import {
	cutsIn,
	newRunsIn,
	sourceOf,
} from '../../src/headlines/english/borrowing.ts';
import { rated } from '../../src/headlines/english/rating.ts';
import { firstReading } from '../../src/headlines/english/reading.ts';

const story = readStory(
	'The Orvale paper mill will cut 140 jobs at its river plant, the owner said on Monday. Orders for the mill fell by 12% last year, and the union may call a strike. A museum has offered to buy the old water wheel.',
	'en'
);
const { all } = story.passages();
const learned = engineOn( {} );

const SOUND = 'Orvale paper mill to cut 140 jobs';
const STITCHED = 'Museum strike cuts Orvale orders wheel';

function rate( drafts, engine = learned ) {
	return rated(
		drafts.map( ( [ headline, step, angle = 'story' ] ) => ( {
			headline,
			angle,
			steps: Array( 9 ).fill( step ),
		} ) ),
		firstReading( story ),
		{ story, engine }
	);
}

const cutsOf = ( headline ) => cutsIn( headline, sourceOf( headline, all ) );

test.each( [
	[ 'Orvale paper mill will cut 140', 'after _' ],
	[ 'Paper mill will cut 140 jobs', 'before _' ],
	[ 'Owner to cut jobs', 'first join backward' ],
	[ 'Union calls a strike', 'doubt true false' ],
	[ 'Orvale paper mill will cut jobs', 'speaker true false' ],
] )( '"%s" was cut with "%s"', ( headline, cut ) => {
	expect( cutsOf( headline ) ).toContain( cut );
	expect(
		cutsOf( 'Museum has offered to buy the old water wheel' )
	).not.toContain( cut );
} );

test( 'words that the article never joins are counted, whatever their endings', () => {
	expect( newRunsIn( 'Orvale paper mills', all ) ).toEqual( {
		compounds: 0,
		possessives: 0,
		triples: 0,
	} );
	expect( newRunsIn( 'Museum’s paper wheel', all ) ).toEqual( {
		compounds: 2,
		possessives: 1,
		triples: 1,
	} );
} );

test.each( [ [ [] ], [ [ 'en' ] ] ] )(
	'with house generators for %j, a stitched draft gives way to a sound one that is as likely',
	( houseLanguages ) => {
		const [ sound, stitched ] = rate(
			[
				[ SOUND, -0.5 ],
				[ STITCHED, -0.5 ],
			],
			{ ...learned, houseLanguages }
		);
		expect( sound.merit ).toBeGreaterThan( stitched.merit );
		expect( sound.isSpare ).toBe( false );
	}
);

const withRater = ( weights, houseLanguages = [] ) => ( {
	houseLanguages,
	rater: {
		labels: [ 'usable', 'likeness' ],
		weights: new Map( Object.entries( weights ) ),
	},
} );

test( 'a doubtful draft is a spare, and a teaser gets more benefit of the doubt', () => {
	const drafts = [
		[ SOUND, -0.5 ],
		[ 'Why the mill will cut jobs', -0.5, 'question' ],
	];
	const sparesAt = ( odds ) =>
		rate( drafts, withRater( { '': [ odds, 0 ] } ) ).map(
			( { isSpare } ) => isSpare
		);
	expect( [ 0, -0.3, -1 ].map( sparesAt ) ).toEqual( [
		[ false, false ],
		[ true, false ],
		[ true, true ],
	] );
} );

test( 'a house’s drafts keep their generator’s order, whatever the rater would say', () => {
	const drafts = [
		[ SOUND, -0.5 ],
		[ 'Orvale mill to cut jobs', -0.45 ],
	];
	const isFirstBetter = ( houseLanguages ) => {
		const [ first, second ] = rate(
			drafts,
			withRater( { 'rule:length 28': [ 1, 0 ] }, houseLanguages )
		);
		return first.merit > second.merit;
	};
	expect( isFirstBetter( [] ) ).toBe( true );
	expect( isFirstBetter( [ 'zh' ] ) ).toBe( true );
	expect( isFirstBetter( [ 'en' ] ) ).toBe( false );
} );

test( 'a figure in digits comes before one that is spelled out', () => {
	const [ spelled, digits ] = rate(
		[
			[ 'Mill orders fall twelve percent', -0.5, 'figure' ],
			[ 'Mill orders fall 12%', -0.5, 'figure' ],
		],
		withRater( {} )
	);
	expect( digits.merit ).toBeGreaterThan( spelled.merit );
} );
