import { expect, test } from 'vitest';
import { engineOn } from '../../src/check/engine.ts';
import { appealFeatures } from '../../src/headlines/appeal.ts';
import { scoreOf } from '../../src/headlines/ranker.ts';
import { checkerExamples } from '../../src/training/feedback/checker.ts';
import { readClicks } from '../../src/training/feedback/clicks.ts';
import {
	gatherOpinions,
	unseenAmong,
} from '../../src/training/feedback/gather.ts';
import { houseRankers } from '../../src/training/feedback/ranker.ts';
import { FERRY } from '../fixtures/articles.ts';
import { fileOf, postsOf } from './posts.ts';

const [ STOPS, WHY, MUSEUM ] = [
	'Skerrow ferry will stop',
	'Why the ferry is closing',
	'Museum offers to buy the boat',
];
const HEADER = 'test,headline,impressions,clicks';

async function opinionsOf( ...rows ) {
	const notes = [];
	const opinions = await gatherOpinions(
		{ feedback: fileOf( 'feedback.jsonl', rows ) },
		( note ) => notes.push( note )
	);
	return { ...opinions, notes };
}

test( 'what an editor published beats what they edited and what they passed over', async () => {
	const { contests } = await opinionsOf( {
		kind: 'suggestion',
		headline: WHY,
		final: STOPS,
		passedOver: [ MUSEUM, STOPS ],
	} );
	expect( contests.map( ( { a, b } ) => [ a, b ] ) ).toEqual( [
		[ STOPS, WHY ],
		[ STOPS, MUSEUM ],
	] );
} );

test( "the desk's last word on a headline outweighs an editor's use of it", async () => {
	const row = { headline: STOPS, body: FERRY };
	const { verdicts } = await opinionsOf(
		{ ...row, kind: 'decision', supported: true },
		{ ...row, kind: 'decision', supported: false },
		{ ...row, kind: 'suggestion' }
	);
	expect( verdicts ).toEqual( [ { ...row, supported: false } ] );
} );

test( 'a bad line of feedback is named and skipped, and a file of nothing else is refused', async () => {
	const bad = {
		kind: 'decision',
		headline: STOPS,
		body: FERRY,
		supported: 'no',
	};
	const { counts, notes } = await opinionsOf(
		{ kind: 'suggestion', headline: WHY },
		bad
	);
	expect( counts ).toMatchObject( {
		suggestions: 1,
		decisions: 0,
		skipped: 1,
	} );
	expect( notes[ 0 ].message ).toContain( 'Line 2 has a bad "supported"' );
	await expect( opinionsOf( bad ) ).rejects.toThrow(
		'No line of the feedback can be used'
	);
} );

test( 'a held-out post whose headline is in the feedback is not unseen', async () => {
	const opinions = await opinionsOf( {
		kind: 'suggestion',
		headline: STOPS,
		passedOver: [ WHY ],
	} );
	expect(
		unseenAmong(
			[ { headline: STOPS.toUpperCase() }, { headline: MUSEUM } ],
			opinions
		)
	).toEqual( [ { headline: MUSEUM } ] );
} );

test( 'a desk that passes everything is balanced by claims that are false', () => {
	const examples = checkerExamples(
		postsOf( 10 ).map( ( post ) => ( { ...post, supported: true } ) )
	);
	for ( const heldOut of [ true, false ] ) {
		const claims = examples
			.filter( ( one ) => one.heldOut === heldOut )
			.flatMap( ( one ) => one.claims );
		expect(
			new Set( claims.map( ( { supported } ) => supported ) )
		).toEqual( new Set( [ true, false ] ) );
	}
} );

test( "the ranker learns a house's taste for headlines that it has not seen, and leaves the other language alone", async () => {
	const shipped = engineOn( {} ).appeal;
	const pairs = postsOf( 40 ).map( ( { headline } ) => [
		`Exclusive: ${ headline }`,
		`Revealed: ${ headline }`,
	] );
	const leadAfter = async ( chance ) => {
		const { weights } = await houseRankers(
			shipped,
			pairs.slice( 1 ).map( ( [ a, b ] ) => ( { a, b, chance } ) )
		);
		expect( weights.zh ).toEqual(
			( await houseRankers( shipped, [] ) ).weights.zh
		);
		const [ a, b ] = pairs[ 0 ].map( ( text ) =>
			scoreOf(
				appealFeatures( text ),
				new Map( Object.entries( weights.en ) )
			)
		);
		return a - b;
	};
	expect( await leadAfter( 0.9 ) ).toBeGreaterThan( 0.5 );
	expect( await leadAfter( 0.1 ) ).toBeLessThan( -0.5 );
} );

test.each( [
	[ 'commas', `${ HEADER }\n7,${ STOPS },1200,30\n7,${ WHY },1100,12\n` ],
	[
		"a spreadsheet's habits",
		`\uFEFFClick tests\r\n\r\nTest ID;Title;Views;Clicks\r\n7;${ STOPS };1.200;30,0\r\n;;;\r\n7;${ WHY };1 100;12\r\n`,
	],
	[
		'UTF-16 and tabs',
		Buffer.from(
			`\uFEFF测试\t标题\t展示\t点击\n7\t${ STOPS }\t1,200\t30\n7\t${ WHY }\t1,100\t12\n`,
			'utf16le'
		),
	],
] )( 'click tests are read with %s', async ( _, content ) => {
	expect( await readClicks( fileOf( 'clicks.csv', content ) ) ).toMatchObject(
		[
			{ test: '7', headline: STOPS, impressions: 1200, clicks: 30 },
			{ test: '7', headline: WHY, impressions: 1100, clicks: 12 },
		]
	);
} );

test.each( [
	[
		`${ HEADER }\n7,${ STOPS },10,30`,
		'Row 2 has more clicks than impressions',
	],
	[ `${ HEADER }\n7,${ STOPS },1200,2.5%`, 'Row 2 has "2.5%" for clicks' ],
	[
		`${ HEADER }\n7,Ferry stops, 62,1200,30`,
		'Row 2 has more cells than the header',
	],
	[
		`${ HEADER }\n7,${ STOPS },1200,30\n8,${ WHY },1100,12`,
		'No test has two headlines',
	],
	[ `headline,clicks\n${ STOPS },30`, 'No row names the columns' ],
] )(
	'click tests that could be misread are refused: %#',
	async ( content, cause ) => {
		await expect(
			readClicks( fileOf( 'clicks.csv', content ) )
		).rejects.toThrow( cause );
	}
);
