import { describe, expect, test } from 'vitest';
import { ledgerInput } from '../../src/contract/ledger.ts';
import { ledger } from '../../src/ledger/ledger.ts';
import {
	checkBody,
	checkNumbers,
	readArticle,
} from '../../src/numbers/index.ts';
import { textOfCsv } from '../../src/sources/csv.ts';
import { model } from '../numbers/newsroom.ts';

const entriesOf = async ( input ) =>
	( await ledger( ledgerInput.parse( input ), model ) ).entries;

async function statusesOf( body, ...texts ) {
	const sources = texts.map( ( text, id ) => ( { id: `${ id }`, text } ) );
	return ( await entriesOf( { body, sources } ) )
		.map( ( { text, status } ) => `${ text } ${ status }` )
		.join( ', ' );
}

test( 'every number is listed with its sentence, and the body’s are not checked without a source', async () => {
	const body =
		'😀 Money is short. Harborview will close 14 libraries in May, its first cut.';
	const sentence = { start: 19, end: body.length, text: body.slice( 19 ) };
	expect(
		await entriesOf( {
			headline: 'Harborview to close 41 libraries',
			excerpt: 'Fourteen libraries will close.',
			body,
		} )
	).toMatchObject( [
		{
			field: 'headline',
			text: '41',
			status: 'conflict',
			fix: '14',
			evidence: [ sentence ],
		},
		{ field: 'excerpt', text: 'Fourteen', status: 'supported' },
		{
			field: 'body',
			start: 41,
			status: 'unchecked',
			sentence,
			evidence: [],
		},
	] );
} );

test( 'a source’s sentence is quoted, and the explanation speaks of the source', async () => {
	const text =
		'For release today. Norvane announced a recall of 412,000 cars.';
	expect(
		await entriesOf( {
			body: 'It is bad news. Norvane is recalling 421,000 cars.',
			sources: [ { id: 'release', text } ],
		} )
	).toMatchObject( [
		{
			start: 37,
			status: 'conflict',
			explanation: 'The source says 412,000.',
			message: { code: 'source_different', args: [ '412,000' ] },
			fix: '412,000',
			evidence: [
				{ source: 'release', start: 19, text: text.slice( 19 ) },
			],
		},
	] );
} );

describe( 'against a source', () => {
	const prose =
		'The company expects the recall to cost $1.18 billion. Owners will be contacted within 14 days.';
	const table = textOfCsv(
		'City,Libraries closed,Budget ($m)\nHarborview,14,12.5\nEastport,22,8.1'
	);

	test.each( [
		[
			'rounding is allowed',
			'The recall will cost about $1.2 billion.',
			prose,
			'$1.2 billion supported',
		],
		[
			'a like figure on another subject backs nothing',
			'It sells in 14 countries.',
			prose,
			'14 unchecked',
		],
		[
			'a figure on another subject contradicts nothing',
			'A battery is $9,000.',
			prose,
			'$9,000 unchecked',
		],
		[
			'a cell backs its row and column',
			'Eastport has a budget of $8.1 million.',
			table,
			'$8.1 million supported',
		],
		[
			'the figure of the wrong row conflicts',
			'Eastport closed 14 libraries.',
			table,
			'14 conflict',
		],
		[
			'a row that the table lacks is not checked',
			'Westfield closed 14 libraries.',
			table,
			'14 unchecked',
		],
		[
			'a column that the table lacks is not checked',
			'Harborview has 14 parks.',
			table,
			'14 unchecked',
		],
		[
			'the figure of the wrong year conflicts',
			'Revenue reached $40 million in 2024.',
			textOfCsv( ',2023,2024\nRevenue ($m),40,50' ),
			'$40 million conflict, 2024 supported',
		],
		[
			'traditional characters back simplified ones',
			'海岭市将关闭41家图书馆，裁员85人。市长今年61岁。',
			'海嶺市政府宣布關閉14家圖書館，並裁員85人。',
			'41 conflict, 85 supported, 61 unchecked',
		],
	] )( '%s', async ( _, body, source, statuses ) => {
		expect( await statusesOf( body, source ) ).toBe( statuses );
	} );

	test( 'one source that agrees outweighs one that differs, in either order', async () => {
		const [ early, late ] = [ 3, 5 ].map(
			( toll ) => `The flood killed ${ toll } people.`
		);
		expect( await statusesOf( late, early, late ) ).toBe( '5 supported' );
		expect( await statusesOf( late, late, early ) ).toBe( '5 supported' );
	} );

	test( 'a source does not excuse the body’s own arithmetic', async () => {
		const body = 'Staff fell from 800 to 600, a 33% fall.';
		expect( await statusesOf( body, body ) ).toBe(
			'800 supported, 600 supported, 33% conflict'
		);
	} );
} );

describe( 'a key', () => {
	const body =
		'The city closed 14 libraries and cut 85 jobs. Visits fell 5%.\n2023 | 7\n2024 | 7';
	const keysOf = async ( text ) => await entriesOf( { body: text } );

	test.each( [
		[ '14', '15', [ '14' ] ],
		[ '14', 'about 14', [ '14' ] ],
		[ 'fell', 'rose', [ '5%' ] ],
		[ 'The city', 'The county', [ '14', '85' ] ],
		[ '2023 | 7', '2023 | 8', [ '7' ] ],
		[ 'The city', 'Money is short.\n\nTHE  city', [] ],
		[ 'libraries and', 'libraries, and', [] ],
	] )(
		'after %j becomes %j, changes for %j alone',
		async ( from, to, changed ) => {
			const after = ( await keysOf( body.replace( from, to ) ) ).map(
				( { key } ) => key
			);
			expect(
				( await keysOf( body ) )
					.filter( ( { key } ) => ! after.includes( key ) )
					.map( ( { text } ) => text )
			).toEqual( changed );
		}
	);

	test( 'is not shared by the same figure in two rows', async () => {
		const entries = await keysOf( body );
		expect( new Set( entries.map( ( { key } ) => key ) ).size ).toBe( 7 );
	} );

	test( 'is the one that a check gives the same number', async () => {
		const headline = 'City closes 41 libraries';
		const text = `Why 41 libraries closed\n${ body }`;
		const asides = [ { start: 0, end: 23 } ];
		const article = readArticle( text, 'en', asides );
		const [ first, second ] = await entriesOf( {
			headline,
			body: text,
			asides,
		} );
		expect( first.key ).toBe(
			checkNumbers( headline, article, model )[ 0 ].key
		);
		expect( second.key ).toBe( checkBody( article, model )[ 0 ].key );
	} );
} );
