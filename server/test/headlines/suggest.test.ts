import { expect, test } from 'vitest';
import { engineOn } from '../../src/check/engine.ts';
import { suggest } from '../../src/headlines/suggest.ts';
import { FERRY } from '../fixtures/articles.ts';
import { entailmentOf, readingOf } from '../fixtures/reading.ts';

// The rater has tests of its own. This one likes every draft.
const learned = {
	...engineOn( {} ),
	rater: { labels: [ 'usable', 'likeness' ], weights: new Map() },
};

/** Scripted drafts show what the pipeline does with each kind. The real models have tests of their own. */
async function offered(
	drafts,
	input = {},
	support = 0.55,
	entails = () => 1
) {
	const models = {
		proofread: async ( pair ) => entailmentOf( entails( pair ) ),
		generate: async ( { steers } ) =>
			steers.map( () =>
				drafts.map( ( text ) => ( { text, logProbability: -0.5 } ) )
			),
		read: async ( claim ) =>
			readingOf( claim, {
				support: /bridge will stop/.test( claim.headline )
					? 0.1
					: support,
				payoff: /because/,
			} ),
	};
	const { suggestions, note } = await suggest(
		{ body: FERRY, count: 5, ...input },
		{ ...learned, models }
	);
	return {
		headlines: suggestions.map( ( { headline } ) => headline ).sort(),
		note,
	};
}

const STOPS = 'Skerrow ferry will stop running';
const MUSEUM = 'Museum has offered to buy the boat';
const FOUR = [
	STOPS,
	MUSEUM,
	'The boat carried 41,300 passengers',
	'All 23 crew members will be offered work',
];

test( 'a draft that the article does not support is dropped, and the note says so', async () => {
	expect( await offered( [ STOPS, 'New toll bridge will stop' ] ) ).toEqual( {
		headlines: [ STOPS ],
		note: 'No more could be offered. Of the candidates, 1 did not pass the check.',
	} );
} );

test( 'a strict site is not offered what only a standard one would pass', async () => {
	expect(
		( await offered( [ STOPS ], { strictness: 'strict' } ) ).headlines
	).toEqual( [] );
} );

test( 'a wrong number in a draft is repaired', async () => {
	const { headlines } = await offered( [
		'All 32 crew members will be offered work',
	] );
	expect( headlines ).toEqual( [
		'All 23 crew members will be offered work',
	] );
} );

test( 'reworking a headline with a misspelled name offers it repaired', async () => {
	const headline = STOPS.replace( 'Skerrow', 'Skerow' );
	expect( ( await offered( [], { headline } ) ).headlines ).toEqual( [
		STOPS,
	] );
} );

test( 'reworking a headline with a wrong number offers it repaired, and never as it was', async () => {
	const headline = 'All 32 crew members will be offered work';
	expect( ( await offered( [], { headline } ) ).headlines ).toEqual( [
		headline.replace( '32', '23' ),
	] );
	expect(
		( await offered( [ STOPS ], { headline: STOPS } ) ).headlines
	).toEqual( [] );
} );

test.each( [
	'Skerow ferry will stop running',
	'Skerrow ferry will stop amid angry street protest',
	'Skerrow ferry will stop in Norway',
	"Skerrow ferry will 'stop' in March",
	'Islanders say ferry is “cut off in March”',
] )(
	'a draft with a name, wording or quotation of its own is dropped: %s',
	async ( draft ) => {
		expect( ( await offered( [ draft ] ) ).headlines ).toEqual( [] );
	}
);

test( 'words quoted from the article may stand in quotation marks', async () => {
	const draft = "Islanders without cars 'would be cut off'";
	expect( ( await offered( [ draft ] ) ).headlines ).toEqual( [ draft ] );
} );

test( 'a death gets a teaser only when one is asked for', async () => {
	const teaser = 'Why the ferry is closing this route';
	const body = `The captain has died. ${ FERRY }`;
	expect( ( await offered( [ teaser ] ) ).headlines ).toEqual( [ teaser ] );
	expect( ( await offered( [ teaser ], { body } ) ).headlines ).toEqual( [] );
	expect(
		( await offered( [ teaser ], { body, styles: [ 'plain', 'teaser' ] } ) )
			.headlines
	).toEqual( [ teaser ] );
} );

test( 'near copies of one headline count once', async () => {
	const { headlines } = await offered( [
		STOPS,
		`The ${ STOPS } in March`,
		MUSEUM,
	] );
	expect( headlines ).toHaveLength( 2 );
	expect( headlines ).toContain( MUSEUM );
} );

test( 'what was already seen is not offered again', async () => {
	expect(
		( await offered( [ STOPS, MUSEUM ], { exclude: [ STOPS ] } ) ).headlines
	).toEqual( [ MUSEUM ] );
} );

test( 'the length limit is inclusive', async () => {
	const drafts = [ STOPS, MUSEUM ];
	expect(
		( await offered( drafts, { maxLength: STOPS.length } ) ).headlines
	).toEqual( [ STOPS ] );
	expect(
		( await offered( drafts, { maxLength: STOPS.length - 1 } ) ).headlines
	).toEqual( [] );
} );

test( 'only the wanted styles are offered', async () => {
	const [ number, teaser ] = [
		'The boat carried 41,300 passengers',
		'Why the ferry is closing this route',
	];
	const of = async ( ...styles ) =>
		( await offered( [ MUSEUM, number, teaser ], { styles } ) ).headlines;
	expect( await of( 'number' ) ).toEqual( [ number ] );
	expect( await of( 'plain' ) ).toEqual( [ MUSEUM, number ] );
	expect( await of( 'number', 'interrogative' ) ).toEqual( [
		number,
		teaser,
	] );
	expect( await of( 'number', 'ellipsis' ) ).toEqual( [ number ] );
} );

test( 'a wrong number in a subheading is not offered as supported', async () => {
	const wrong = 'All 32 crew members will be offered work';
	const input = {
		body: `${ wrong }\n\n${ FERRY }`,
		asides: [ { start: 0, end: wrong.length } ],
	};
	expect( ( await offered( [ wrong ], input ) ).headlines ).toEqual( [
		wrong.replace( '32', '23' ),
	] );
} );

test( 'having seen a headline rules out neither a shorter one that fits nor the repaired original', async () => {
	const exclude = [
		`${ STOPS } in March`,
		'All 23 crew members will be offered work on other routes',
	];
	const headline = 'All 32 crew members will be offered work';
	expect(
		( await offered( [ STOPS ], { exclude, maxLength: STOPS.length } ) )
			.headlines
	).toEqual( [ STOPS ] );
	expect( ( await offered( [], { exclude, headline } ) ).headlines ).toEqual(
		[ headline.replace( '32', '23' ) ]
	);
} );

test.each( [
	[ 0.9, 4 ],
	[ 0.55, 3 ],
	[ 0.3, 0 ],
] )(
	'doubtful drafts only make up three: at a score of %s, %s of four are offered',
	async ( support, count ) => {
		expect( ( await offered( FOUR, {}, support ) ).headlines ).toHaveLength(
			count
		);
	}
);

test.each( [
	[ 0.99, 4 ],
	[ 0.9, 3 ],
	[ 0.4, 0 ],
] )(
	'the proofreader has the last word: at an entailment of %s, %s of four that pass the check are offered',
	async ( entailment, count ) => {
		const { headlines } = await offered( FOUR, {}, 0.9, () => entailment );
		expect( headlines ).toHaveLength( count );
	}
);

test.each( [
	[
		'All 32 crew members will be offered work',
		'All 23 crew members will be offered work',
		'23 crew',
	],
	[
		'Why the ferry is closing this route',
		'The ferry is closing this route',
		'ferry',
	],
] )(
	'the proofreader is given the claim of "%s" as it would be offered, with its evidence',
	async ( draft, hypothesis, evidence ) => {
		const pairs = [];
		await offered( [ draft ], {}, 0.9, ( pair ) => pairs.push( pair ) );
		expect( pairs ).toEqual( [
			{ hypothesis, premise: expect.stringContaining( evidence ) },
		] );
	}
);

test( 'an editor’s own headline is not the proofreader’s to drop', async () => {
	const headline = STOPS.replace( 'Skerrow', 'Skerow' );
	const { headlines } = await offered(
		[ MUSEUM ],
		{ headline },
		0.9,
		() => 0
	);
	expect( headlines ).toEqual( [ STOPS ] );
} );

test( 'the note counts the doubtful drafts that were held back', async () => {
	const { note } = await offered( FOUR );
	expect( note ).toBe(
		'No more could be offered. Of the candidates, 1 was too doubtful.'
	);
} );
