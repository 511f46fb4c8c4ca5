/** The English course is run for real by house/training.models.test.ts. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { trainingEvent } from '../../src/contract/house.ts';
import { readWritten } from '../../src/training/examples/written.ts';
import { SIMPLIFIED } from '../fixtures/articles.ts';
import { jsonLines, runCli } from '../fixtures/cli.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { fileOf, postsOf } from './posts.ts';

const PATIENCE_MS = 1_800_000;

const DECISIONS = readWritten( 'zh' )
	.slice( -6 )
	.map( ( { sentences, headlines: [ { text } ] } ) => ( {
		kind: 'decision',
		headline: text,
		body: sentences.join( '' ),
		supported: true,
	} ) );
const [ WINNER, LOSER ] = [
	'云岭市将关闭图书馆',
	'云岭市为什么要关闭图书馆？',
];

test(
	'a Chinese archive, feedback and click tests become a model that suggests and ranks',
	async () => {
		const out = join( scratchFolder(), 'model' );
		const clicks = Array.from(
			{ length: 20 },
			( _, i ) =>
				`${ i },${ WINNER },1000,90\n${ i },${ LOSER },1000,10\n`
		);
		const args = [
			...[
				'train',
				fileOf( 'posts.jsonl', postsOf( 60, 'zh' ) ),
				'--out',
				out,
				'--minutes=0.2',
				'--report-posts=2',
				'--json',
			],
			...[ '--feedback', fileOf( 'feedback.jsonl', DECISIONS ) ],
			...[
				'--clicks',
				fileOf(
					'clicks.csv',
					`test,headline,impressions,clicks\n${ clicks.join( '' ) }`
				),
			],
		];
		const events = ( await runCli( args ) )
			.lines()
			.map( ( line ) => trainingEvent.parse( line ) );
		const { card, error } = events.at( -1 );
		expect( error ).toBeUndefined();
		expect( card ).toMatchObject( {
			data: { language: 'zh' },
			feedback: { decisions: 6, clickTests: 20 },
			report: { posts: 2 },
		} );
		expect( card.stages.map( ( { stage } ) => stage ) ).toEqual( [
			'data',
			'ranker',
			'checker',
			'likelihood',
			'report',
		] );
		expect( card.parts ).toEqual(
			expect.arrayContaining( [ 'generator-zh', 'appeal' ] )
		);
		expect( card.parts.includes( 'faithfulness' ) ).toBe(
			card.stages[ 2 ].kept
		);
		expect(
			card.report.examples.map( ( { house } ) => house )
		).toContainEqual( expect.stringMatching( /\p{sc=Han}{2}/u ) );

		const input = jsonLines(
			...[ WINNER, LOSER ].map( ( headline ) => ( {
				headline,
				body: SIMPLIFIED,
			} ) )
		);
		const [ winner, loser ] = (
			await runCli( [ 'check', '-', '--json', '--model', out ], {
				input,
			} )
		).lines();
		expect( winner.model ).toBe( card.id );
		expect( winner.appeal ).toBeGreaterThan( loser.appeal );

		expect( ( await runCli( args ) ).lines().at( -1 ).card.id ).toBe(
			card.id
		);
	},
	PATIENCE_MS
);
