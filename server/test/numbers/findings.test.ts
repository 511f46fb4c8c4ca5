import { describe, expect, test } from 'vitest';
import { numberFinding } from '../../src/contract/numbers.ts';
import {
	checkNumbers,
	readArticle,
	valueProcessModel,
} from '../../src/numbers/index.ts';
import { poolFor } from '../../src/numbers/match/pool.ts';
import { predict } from '../../src/numbers/model/predict.ts';
import { readPassage } from '../../src/numbers/read/passage.ts';
import { findingsOf, flagsOf, model } from './newsroom.ts';

describe( 'a finding', () => {
	test( 'has the figure, the sentence, the explanation and the fix', () => {
		const [ finding ] = findingsOf(
			'Why Harborview is closing 41 libraries',
			'Money is short. Harborview will close 14 libraries.'
		);
		expect( numberFinding.parse( finding ) ).toEqual( {
			// Sites store decisions under this key, so it must not drift.
			key: '5ede14e130ddee94f78aec5e4fa4e731',
			start: 26,
			end: 28,
			text: '41',
			status: 'conflict',
			explanation: 'The article says 14.',
			message: { code: 'different', args: [ '14' ] },
			evidence: [ { start: 16, end: 51 } ],
			fix: '14',
		} );
	} );

	test.each( [
		[
			'App draws 6K complaints',
			'It drew 5,981 complaints.',
			'5,981 rounds to 6K.',
		],
		[
			'Runner covers 100 miles',
			'She ran 161 km.',
			'161 km comes to 100 miles.',
		],
		[
			'Thefts fall 25%',
			'Thefts fell from 800 to 600.',
			'From 800 to 600 is a change of 25%.',
		],
		[
			'事故致17人受伤',
			'事故造成3人重伤、14人轻伤。',
			'3 + 14 adds up to 17.',
		],
		[
			'12 dead in crash',
			'Two people died, and 12 were injured.',
			'The article says “12 were injured” and “Two people died”.',
		],
	] )( 'shows its working: %s', ( headline, body, explanation ) => {
		expect( findingsOf( headline, body )[ 0 ].explanation ).toBe(
			explanation
		);
	} );

	test( 'is missing, without evidence or a fix, when the body is silent', () => {
		const [ finding ] = findingsOf(
			'Hospital to open £35m wing',
			'The wing has 48 beds. Its cost is not known.'
		);
		expect( finding ).toMatchObject( { status: 'missing', evidence: [] } );
		expect( finding.fix ).toBeUndefined();
	} );

	test( 'offers no fix when two figures could be meant', () => {
		const [ finding ] = flagsOf(
			'Town to get 90 buses',
			'Alder will get 40 buses. Birchfield will get 15 buses. Cray will get 22 buses.',
			false
		);
		expect( finding.fix ).toBeUndefined();
	} );

	test( 'a wrong total is shown the sum, and is not offered one of its parts', () => {
		const [ finding ] = flagsOf(
			'Mill to cut 220 jobs',
			'The mill will cut 120 jobs in Cray and 80 in Dunmore.'
		);
		expect( finding.explanation ).toBe( '120 + 80 adds up to 200.' );
		expect( finding.fix ).toBeUndefined();
	} );

	test( 'a small toll needs backing, though a small count may go unsaid', () => {
		expect(
			flagsOf( 'Three killed in fire', 'A fire gutted the mill.' )
		).toHaveLength( 1 );
		expect(
			findingsOf(
				'Two mothers win award',
				'Ana Roe won the award. So did Mia Poe.'
			)
		).toEqual( [] );
	} );

	test.each( [
		[
			'the present year goes without saying',
			'Council sets 2025 budget',
			'The council set its budget on Monday.',
		],
		[
			'inflation may fall to what prices rose by',
			'Inflation falls to 3.6%',
			'Prices rose 3.6% in the year to May.',
		],
		[
			'a mother of four is one death',
			'Mother of 4 killed in crash',
			'A woman died in the crash. She had four children.',
		],
		[
			'a clause without a subject goes on about the last one',
			'生育保险参保同比增加60万人',
			'全市生育保险参保900万人，同比增加60万人。',
		],
		[
			'a top speed is no hedge',
			'Firm unveils 800mph train',
			'It will run at up to 800 miles per hour.',
		],
	] )( 'raises no false alarm: %s', ( _, headline, body ) => {
		expect( flagsOf( headline, body ) ).toEqual( [] );
	} );

	test( 'figures that do not belong together are not added', () => {
		expect(
			flagsOf(
				'Council buys 52 buses',
				'The council has 40 members. Its depot opened 12 weeks late. It bought new buses.'
			)
		).toHaveLength( 1 );
	} );

	test( 'a date in the first sentence is not taken for the date of the article', () => {
		expect(
			flagsOf(
				'Ferry sank 10 years ago',
				'On 4 May 1989, the ferry sank. Many were lost at sea.'
			)
		).toHaveLength( 1 );
	} );

	test( 'a figure is found deep in a long table', () => {
		const rows = Array.from(
			{ length: 5_000 },
			( _, row ) => `Ward ${ row }\t${ 100_000 + row * 7 } votes`
		);
		const article = readArticle(
			[ ...rows, 'The recount found 386 spoiled ballots.' ].join( '\n' ),
			'en'
		);
		expect(
			checkNumbers(
				'Recount finds 386 spoiled ballots',
				article,
				model
			)[ 0 ].status
		).toBe( 'supported' );
		expect(
			checkNumbers(
				'Recount finds 836 spoiled ballots',
				article,
				model
			)[ 0 ].fix
		).toBe( '386' );
	} );
} );

describe( 'the value-process model', () => {
	function predictionsFor( headline: string, body: string ) {
		const [ passage, article ] = [
			readPassage( headline, 'en' ),
			readArticle( body, 'en' ),
		];
		const [ claim ] = passage.quantities;
		return predict(
			{
				claim,
				passage,
				article,
				pool: poolFor( claim, passage, article ),
			},
			model
		);
	}
	const body =
		'The agency logged 5,981 complaints about the app. It has 40 staff, and fined the maker $2,381,420.';

	test( 'names the source and the operation', () => {
		const [ best ] = predictionsFor( 'App Maker Fined $9M', body ).sort(
			( a, b ) => b.chance - a.chance
		);
		expect( best ).toMatchObject( {
			source: { text: '$2,381,420' },
			operation: 'round',
		} );
	} );

	test( "does not see the headline's value", () => {
		const chances = ( figure: string ) =>
			predictionsFor( `Agency Has ${ figure } Staff`, body ).map(
				( { chance } ) => chance
			);
		expect( chances( '40' ) ).toEqual( chances( '5,981' ) );
	} );

	test( 'a file of another version, or with vectors of unequal length, is refused', () => {
		const file = {
			version: 1,
			scale: 1,
			features: { source: [ 1 ] },
			operations: [ [ 1 ], [ 1 ], [ 1 ] ],
		};
		expect( valueProcessModel.safeParse( file ).success ).toBe( true );
		expect(
			valueProcessModel.safeParse( { ...file, version: 2 } ).success
		).toBe( false );
		expect(
			valueProcessModel.safeParse( {
				...file,
				features: { source: [ 1, 2 ] },
			} ).success
		).toBe( false );
	} );
} );
