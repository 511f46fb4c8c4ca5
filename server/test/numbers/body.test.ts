import { describe, expect, test } from 'vitest';
import {
	checkBody,
	checkNumbers,
	readArticle,
} from '../../src/numbers/index.ts';
import { langOf, model } from './newsroom.ts';

function articleOf( text: string, ...asides: string[] ) {
	const body = [ text, ...asides ].join( '\n' );
	const spans = asides.map( ( aside ) => ( {
		start: body.lastIndexOf( aside ),
		end: body.lastIndexOf( aside ) + aside.length,
	} ) );
	return readArticle( body, langOf( body ), spans );
}

const flagsIn = ( text: string, ...asides: string[] ) =>
	checkBody( articleOf( text, ...asides ), model ).filter(
		( { status } ) => status !== 'supported'
	);

describe( 'asides', () => {
	const text = 'Harborview will close 14 libraries and save $2 million.';

	test( 'a subheading is checked against the rest, with offsets into the body', () => {
		expect( flagsIn( text, 'Why 41 libraries must close' ) ).toMatchObject(
			[
				{
					start: text.length + 5,
					end: text.length + 7,
					fix: '14',
					evidence: [ { start: 0, end: text.length } ],
				},
			]
		);
	} );

	test( 'an aside is no evidence for the headline', () => {
		expect(
			checkNumbers(
				'41 libraries to close',
				articleOf( text, 'Why 41 libraries must close' ),
				model
			)[ 0 ].status
		).toBe( 'conflict' );
	} );

	test( "a caption's date, age and credit are left alone", () => {
		expect(
			flagsIn(
				text,
				'Ana Roe, 67, reads on 3 May 2021 at 4pm. Photo: Studio Nine/500px, © 2021'
			)
		).toEqual( [] );
		expect(
			flagsIn(
				'海岭市将关闭14家图书馆。',
				'2021年5月3日，67岁的读者在看书。摄影：李明 第3版'
			)
		).toEqual( [] );
	} );

	test( 'a percentage in a pull quote must be in the body', () => {
		expect( flagsIn( text, '“Visits are down 60%”' ) ).toMatchObject( [
			{ text: '60%', status: 'missing' },
		] );
	} );

	test( 'numbered subheadings make a list', () => {
		const article = articleOf(
			'Water is short.',
			'1. Fix leaks',
			'2. Catch rain',
			'3. Mulch beds',
			'4. Shower less'
		);
		expect(
			checkNumbers( '5 ways to save water', article, model )[ 0 ].fix
		).toBe( '4' );
		expect( checkBody( article, model ) ).toEqual( [] );
	} );

	test( 'asides that overlap, or reach past the end, are each checked once', () => {
		const body = `${ text }\n41 libraries`;
		const aside = { start: text.length + 1, end: body.length + 9 };
		expect(
			checkBody( readArticle( body, 'en', [ aside, aside ] ), model )
		).toHaveLength( 1 );
	} );
} );

describe( "the body's own arithmetic", () => {
	test.each( [
		[ 'Thefts went from 800 to 600, a 33% fall.', '33%', '25%' ],
		[ 'Profit rose 40% to $12 million from $10 million.', '40%', '20%' ],
		[ 'The roll grew by 150 to 1,040 from 913.', '150', '127' ],
		[
			'The rate rose from 4.0% to 6.0%, an increase of 3 percentage points.',
			'3',
			'2',
		],
		[ 'Inspectors failed 12 of the 40 kitchens, or 40%.', '40%', '30%' ],
		[ '案件从800起降至600起，下降33%。', '33%', '25%' ],
		[ '抽检200批次，其中50批次不合格，占35%。', '35%', '25%' ],
	] )( 'a wrong result is corrected (%#)', ( body, text, fix ) => {
		expect( flagsIn( body ) ).toMatchObject( [ { text, fix } ] );
		expect(
			checkBody( articleOf( body.replace( text, fix ) ), model )
		).toMatchObject( [ { status: 'supported' } ] );
	} );

	test( 'a gap between two rates is in points', () => {
		expect( flagsIn( 'Turnout fell 5% to 55% from 60%.' ) ).toMatchObject( [
			{ message: { code: 'percent_for_points' } },
		] );
	} );

	test( 'a fall is not a rise', () => {
		expect(
			flagsIn( 'Thefts went from 800 to 600, a 25% rise.' )
		).toMatchObject( [ { message: { code: 'rise_for_fall' } } ] );
	} );

	test.each( [
		'Sales rose 14% to $1.2 billion from $1.1 billion.',
		'Thefts fell from 800 to 600, while arrests rose 9%.',
		'Tickets range from $20 to $45, with 10% off for members.',
		'Some 12 of the 40 kitchens, or 30%, failed.',
		'票价从80元涨到100元，客流下降5%。',
		'The count was up 16 to 180, against 398 a year ago.',
		'股价跌3.7%，券商将目标价从75元下调至55元。',
		'人数由2019年的40人增至去年的50人，增长25%。',
	] )( 'allows for rounding and for other subjects: %s', ( body ) => {
		expect( flagsIn( body ) ).toEqual( [] );
	} );
} );
