import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { extract } from '../../src/sources/extract.ts';
import {
	docxOf,
	pdfOf,
	wordParagraph,
	wordTable,
	zipOf,
} from '../fixtures/documents.ts';

const textOf = async ( name, content ) =>
	( await extract( name, Buffer.from( content ) ) ).text;

const CELLS = 'Harborview, Closed: 14\nHarborview, Budget: $12.5m';

describe( 'a cell keeps its row, its column and its unit', () => {
	test.each(
		Object.entries( {
			commas: 'City,Closed,Budget ($m)\nHarborview,14,12.5',
			'semicolons and decimal commas':
				'City;Closed;Budget ($m)\r\nHarborview;14;12,5\r\n',
			'a declared delimiter':
				'sep=|\nCity|Closed|Budget ($m)\nHarborview|14|12.5',
			'quotes, spaces and blank rows':
				'\ufeff\n"City", "Closed", "Budget ($m)"\n,,\nHarborview, 14 ,12.5\n\n',
			'a row of units': 'City,Closed,Budget\n-,-,$m\nHarborview,14,12.5',
			'wide digits, an exponent and a missing value':
				'City,Closed,Jobs,Budget ($m)\nHarborview,１４,n/a,1.25E+01',
			'an empty corner and an empty column':
				',,Closed,Budget ($m)\n,Harborview,14,12.5',
		} )
	)( 'with %s', async ( _, csv ) => {
		expect( await textOf( 'a.csv', csv ) ).toBe( CELLS );
	} );

	test( 'under a title', async () => {
		expect(
			await textOf(
				'a.csv',
				'Cuts, by city\n\nCity;Closed;Budget ($m)\nHarborview;14;12,5'
			)
		).toBe( `Cuts, by city\n${ CELLS }` );
	} );

	test( 'with years for columns or for rows', async () => {
		expect( await textOf( 'a.csv', ',2023,2024\nRate (%),4,5' ) ).toBe(
			'Rate, 2023: 4%\nRate, 2024: 5%'
		);
		expect(
			await textOf( 'a.csv', 'Year,Jobs\n2023,2000\n2024,1950' )
		).toBe( '2023, Jobs: 2000\n2024, Jobs: 1950' );
	} );

	test( 'under a header of two rows', async () => {
		expect(
			await textOf(
				'a.csv',
				',2023,,2024,\nCity,Jobs,Pools,Jobs,Pools\nA,1,2,3,4'
			)
		).toBe(
			'A, 2023 Jobs: 1\nA, 2023 Pools: 2\nA, 2024 Jobs: 3\nA, 2024 Pools: 4'
		);
	} );

	test( 'in Chinese, saved as GBK', async () => {
		expect(
			await textOf(
				'a.csv',
				iconv.encode( '城市,预算（万元）\n海岭市,1250', 'gbk' )
			)
		).toBe( '海岭市, 预算: 1250万元' );
	} );

	test( 'when pasted from a spreadsheet', async () => {
		expect(
			await textOf(
				'',
				'Cuts:\nCity\tClosed\tBudget ($m)\nHarborview\t14\t12.5'
			)
		).toBe( `Cuts:\n${ CELLS }` );
	} );

	test( 'in a page, where a merged cell labels each of its rows', async () => {
		expect(
			await textOf(
				'a.html',
				'<script>var a = 5</script><table><tr><th>City<th>Kind<th>Closed<tr><td rowspan=2>A &amp; B<td>Pools<td>2<tr><td>&lt;b&gt;Parks<td>3</table>'
			)
		).toBe( 'A & B, Pools, Closed: 2\nA & B, <b>Parks, Closed: 3' );
	} );

	test( 'in a Word file, whatever its name', async () => {
		const file = docxOf(
			wordParagraph( 'The plan.' ) +
				wordTable( [
					[ 'City', 'Closed', 'Budget ($m)' ],
					[ 'Harborview', '14', '12.5' ],
				] )
		);
		expect( await extract( 'a.txt', file ) ).toEqual( {
			format: 'docx',
			text: `The plan.\n\n${ CELLS }`,
		} );
	} );
} );

test( 'a table of words keeps its first row', async () => {
	expect( await textOf( 'a.csv', 'Plan,Close 14 pools\nCost,Unknown' ) ).toBe(
		'Plan, Close 14 pools\nCost, Unknown'
	);
} );

test( 'a decimal comma makes the points of its file thousands', async () => {
	expect( await textOf( 'a.csv', 'City;Jobs;Rate\nA;1.200;5,2' ) ).toBe(
		'A, Jobs: 1,200\nA, Rate: 5.2'
	);
} );

describe( 'a PDF', () => {
	const line = ( x, y, text ) =>
		`BT /L 10 Tf ${ x } ${ y } Td (${ text }) Tj ET `;

	test( 'has its wrapped lines joined, its cells parted, and its blank pages named', async () => {
		const wrapped =
			'The council voted on Tuesday night that it would close as many as';
		expect(
			await extract(
				'a.pdf',
				pdfOf( [
					line( 50, 700, wrapped ) + line( 50, 688, '14 libraries.' ),
					'',
					line( 50, 700, '12' ) + line( 150, 700, '500' ),
				] )
			)
		).toEqual( {
			format: 'pdf',
			text: `${ wrapped } 14 libraries.\n\n12 | 500`,
			pagesWithoutText: [ 2 ],
		} );
	} );

	test( 'is read in a Chinese font that it does not embed', async () => {
		const hex = iconv
			.encode( '关闭十四家图书馆', 'utf-16be' )
			.toString( 'hex' );
		expect(
			await textOf(
				'a.pdf',
				pdfOf( [ `BT /C 10 Tf 50 700 Td <${ hex }> Tj ET` ] )
			)
		).toBe( '关闭十四家图书馆' );
	} );
} );

const LOCK = `/ID [<00><00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${ 'ab'.repeat(
	32
) }> /U <${ 'cd'.repeat( 32 ) }> >>`;
const COMPOUND = Buffer.from( 'd0cf11e0a1b11ae1', 'hex' );

test.each( [
	[ 'scan.pdf', 'scanned_file', /scan/, pdfOf( [ '0 0 99 99 re f' ] ) ],
	[ 'locked.pdf', 'encrypted_file', /password/, pdfOf( [ '' ], LOCK ) ],
	[ 'cut.pdf', 'broken_file', /damaged/, pdfOf( [ '' ] ).subarray( 0, 90 ) ],
	[ 'cut.docx', 'broken_file', /damaged/, docxOf( '' ).subarray( 0, 60 ) ],
	[
		'locked.docx',
		'encrypted_file',
		/password/,
		Buffer.concat( [
			COMPOUND,
			Buffer.from( 'EncryptedPackage', 'utf16le' ),
		] ),
	],
	[ 'old.doc', 'unsupported_file', /old Office/, COMPOUND ],
	[ 'a.xlsx', 'unsupported_file', /as CSV/, zipOf( 'xl/workbook.xml', '' ) ],
	[ 'photo.png', 'unsupported_file', /\.png/, '\x89PNG' ],
	[
		'photo.txt',
		'unsupported_file',
		/plain text/,
		'\x89PNG\r\n\x1a\n\0\0\0\x01',
	],
	[ 'quote.csv', 'broken_file', /line 2/, 'a,b\n"x,1' ],
	[ 'empty.pdf', 'empty_file', /no text/, '' ],
	[ 'blank.html', 'empty_file', /no text/, '<p> </p>' ],
	[ 'long.txt', 'too_large', /1,000,000/, 'word '.repeat( 200_001 ) ],
] )( '%s is refused as %s', async ( name, code, cause, content ) => {
	await expect( textOf( name, content ) ).rejects.toMatchObject( {
		code,
		message: expect.stringMatching( cause ),
	} );
} );
