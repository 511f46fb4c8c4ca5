import { isUtf8 } from 'node:buffer';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readArchive } from '../../src/archive/archive.ts';
import { itemsOf } from '../../src/cli/input/items.ts';
import { sourceText } from '../../src/contract/read.ts';
import { inspectAdapter } from '../../src/house/inspect/adapter.ts';
import { operatorsOf } from '../../src/house/inspect/graph.ts';
import { packFiles, unpackFile } from '../../src/house/tar.ts';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';
import { extract } from '../../src/sources/extract.ts';
import { readClicks } from '../../src/training/feedback/clicks.ts';
import { readFeedback } from '../../src/training/feedback/rows.ts';
import { SIMPLIFIED } from '../fixtures/articles.ts';
import { jsonLines } from '../fixtures/cli.ts';
import {
	docxOf,
	pdfOf,
	wordParagraph,
	wordTable,
} from '../fixtures/documents.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { wxr } from '../fixtures/wxr.ts';
import { adapterFile } from '../house/models.ts';
import { damaged, fuzz, jumbleOf, unlessRefused } from './damage.ts';

const SENTENCE = 'The city will close 14 libraries.';
const ROWS = [
	[ 'City', 'Closed', 'Budget ($m)' ],
	[ 'Harborview', '14', '12.5' ],
	[ '云岭', '3', '1.25' ],
];
const tableWith = ( delimiter ) =>
	ROWS.map( ( row ) => row.join( delimiter ) ).join( '\r\n' );
const PAGE = `<html><h1>Libraries &amp; parks</h1><p>${ SENTENCE }<sup>1</sup></p><table><caption>Cuts</caption><tr><th rowspan="2">City<th colspan="2">Closed<tr><td>14<td>3</table></html>`;
const WORD = wordParagraph( SENTENCE ) + wordTable( ROWS );
const POSTS = [ 1, 2 ].map( ( id ) => ( {
	id,
	title: 'Café <em>to</em> close',
	content: `<h2>Cuts</h2><p>${ SENTENCE }</p>[caption id="4"]`,
} ) );
const POSTS_CSV = `id,title,content,date\n1,Cuts,"<p>${ SENTENCE }</p>\nMore, ""soon""",2024-03-05\n2,关闭,云岭市将关闭14座图书馆。,\n`;

const MARKUP = [
	...'table tr td th caption p b sup ol li pre script h1 article main title template a'
		.split( ' ' )
		.flatMap( ( tag ) => [ `<${ tag }>`, `</${ tag }>` ] ),
	...[ '-1', '0', '1.5', '1e9', 'x' ].flatMap( ( span ) => [
		`<td colspan=${ span }>`,
		`<td rowspan=${ span }>`,
	] ),
	...[
		'<table><tr><td>',
		'14',
		'City',
		'&',
		'&#x110000;',
		'<',
		'<!--',
		'\n',
	],
];
const CELLS = [
	...', , , ; " | sep= 14 2024 1,5 1.234 % ($m) （万元） 1e99 n/a City'.split(
		' '
	),
	'\n',
	'\n',
	'\r',
	'\t',
	' ',
];
const bytesOf = ( texts ) => texts.map( ( text ) => Buffer.from( text ) );

/** Runs a reader on files of that name, and fails if it took none of them: that would test only its first line. */
async function fuzzFiles( runs, name, files, read, words = undefined ) {
	const file = join( scratchFolder(), name );
	let taken = 0;
	await fuzz( runs, files, async ( bytes ) => {
		writeFileSync( file, bytes );
		await unlessRefused( async () => {
			await read( file, bytes );
			taken++;
		}, words );
	} );
	expect( taken ).toBeGreaterThan( 0 );
}

test.each( [
	[
		'a.txt',
		200,
		damaged(
			`${ SENTENCE }\n${ tableWith( '\t' ) }`,
			iconv.encode( SIMPLIFIED, 'gb18030' ),
			iconv.encode( SENTENCE, 'utf16' )
		),
	],
	[
		'a.csv',
		200,
		damaged( tableWith( ',' ), `sep=;\n${ tableWith( ';' ) }` ),
	],
	[ 'b.csv', 300, bytesOf( jumbleOf( CELLS ) ) ],
	[ 'a.html', 150, damaged( PAGE ) ],
	[ 'b.html', 200, bytesOf( jumbleOf( MARKUP ) ) ],
	[ 'a.docx', 40, damaged( docxOf( WORD ) ) ],
	[ 'b.docx', 40, damaged( WORD ).map( ( xml ) => docxOf( String( xml ) ) ) ],
	[
		'a.pdf',
		60,
		damaged( pdfOf( [ `BT /L 10 Tf 50 700 Td (${ SENTENCE }) Tj ET` ] ) ),
	],
] )(
	'the source %s gives text, or is refused with a cause',
	( name, runs, files ) =>
		fuzzFiles( runs, name, files, async ( _, bytes ) => {
			const { text } = sourceText.parse( await extract( name, bytes ) );
			expect( text ).toMatch( /^\S/ );
			expect( text ).not.toMatch( /\0|undefined|\[object/ );
		} )
);

async function entriesOf( name, bytes, size ) {
	async function* pieces() {
		for ( let at = 0; at < bytes.length; at += size ) {
			yield bytes.subarray( at, at + size );
		}
	}
	const entries = [];
	for await ( const entry of readArchive( name, pieces() ) ) {
		entries.push( entry );
	}
	return entries;
}

test.each( [
	[ 'a.xml', damaged( wxr( ...POSTS ) ) ],
	[ 'a.csv', damaged( POSTS_CSV, iconv.encode( POSTS_CSV, 'gb18030' ) ) ],
	[ 'a.jsonl', damaged( jsonLines( ...POSTS ) ) ],
	[
		'b.jsonl',
		bytesOf(
			fc
				.tuple( jumbleOf( MARKUP, 5 ), jumbleOf( MARKUP ) )
				.map( ( [ title, content ] ) =>
					jsonLines( { title, content } )
				)
		),
	],
	[
		'c.jsonl',
		bytesOf(
			fc
				.dictionary(
					fc.constantFrom(
						'id',
						'title',
						'content',
						'date',
						'status',
						'category',
						'excerpt'
					),
					fc.jsonValue( { maxDepth: 2 } )
				)
				.map( jsonLines )
		),
	],
] )(
	'the archive %s gives the same posts, however it arrives',
	( name, files ) =>
		fuzzFiles(
			120,
			name,
			files,
			async ( _, bytes ) => {
				const entries = await entriesOf( name, bytes, Infinity );
				for ( const { post } of entries.filter(
					( { kind } ) => kind === 'post'
				) ) {
					expect( post.headline.trim() && post.body.trim() ).not.toBe(
						''
					);
					expect(
						post.asides.every(
							( { start, end } ) =>
								start < end && end <= post.body.length
						)
					).toBe( true );
				}
				// The encoding of other bytes is a guess, which depends on how many have come.
				if ( isUtf8( bytes ) && ! bytes.includes( 0 ) ) {
					expect( await entriesOf( name, bytes, 61 ) ).toEqual(
						entries
					);
				}
			},
			/^(?:The file|No row|The header)/
		)
);

test.each( [
	[
		'a.jsonl',
		damaged(
			jsonLines(
				{ headline: 'Cuts', body: SENTENCE },
				{ body: SIMPLIFIED }
			)
		),
	],
	[
		'a.md',
		damaged(
			`---\ntitle: &a "Cuts"\ntags: [a, b]\n---\n# Cuts\n\n> *${ SENTENCE }* [a](b)\n\n- 1\n- 2\n`
		),
	],
	[ 'a.html', fc.oneof( damaged( PAGE ), bytesOf( jumbleOf( MARKUP ) ) ) ],
	[
		'a.txt',
		damaged(
			`Cuts\n\n${ SENTENCE }`,
			iconv.encode( `Cuts\n${ SENTENCE }`, 'utf16' )
		),
	],
] )( 'the command line reads %s, or says why not', ( name, files ) =>
	fuzzFiles(
		120,
		name,
		files,
		async ( file ) => {
			for await ( const { article, failure, number } of itemsOf(
				file,
				false
			) ) {
				if ( article ) {
					expect( article.body ).toBe( article.body.trim() );
				} else if ( failure ) {
					expect( failure.message ).toContain( `Line ${ number } ` );
				}
			}
		},
		/is not a text, Markdown or HTML file|is empty/
	)
);

test( 'click tests give counts that can be true, or are refused', () =>
	fuzzFiles(
		200,
		'a.csv',
		damaged(
			'test,headline,impressions,clicks\n1,"Cuts, at last","1,200",30\n1,Libraries close,1100,55\n'
		),
		async ( file ) => {
			for ( const { clicks, impressions } of await readClicks( file ) ) {
				expect(
					clicks >= 0 &&
						clicks <= impressions &&
						Number.isFinite( impressions )
				).toBe( true );
			}
		}
	) );

test( 'each line of feedback is a row or a fault', () => {
	const rows = [
		{ kind: 'suggestion', headline: 'Cuts', passedOver: [ 'News' ] },
		{ kind: 'decision', headline: 'Cuts', body: SENTENCE, supported: true },
	];
	return fuzzFiles(
		150,
		'a.jsonl',
		damaged( jsonLines( ...rows ) ),
		async ( file ) => {
			const feedback = await readFeedback( file );
			expect(
				feedback.rows.every( ( { headline } ) => headline.trim() )
			).toBe( true );
			expect(
				feedback.faults.every( ( fault ) => /^Line \d+ /.test( fault ) )
			).toBe( true );
		}
	);
} );

test( 'an exported model unpacks into no more than it held, or is refused', async () => {
	const packed = await packFiles(
		new Map( [
			[ 'card.json', Buffer.from( '{}' ) ],
			[ 'appeal/weights.json', Buffer.from( SENTENCE ) ],
		] )
	);
	await fuzzFiles(
		200,
		'a.tar.gz',
		damaged( packed, gunzipSync( packed ) ),
		async ( file ) => {
			const contents = Buffer.concat( [
				...( await unpackFile( file ) ).values(),
			] );
			expect( contents.length ).toBeLessThanOrEqual(
				2 + SENTENCE.length
			);
		}
	);
} );

test( 'a damaged adapter or graph is refused in words', async () => {
	const [ adapter ] = Object.values( adapterFile( [ 1, 2, 3, 4 ] ) );
	await fuzzFiles(
		200,
		'a.safetensors',
		damaged( adapter ),
		inspectAdapter,
		/^it is not|not numbers$/
	);
	const graph = readFileSync(
		join( MODELS_FOLDER, 'generator-zh', 'decoder.onnx' )
	);
	await fuzzFiles(
		40,
		'a.onnx',
		damaged( graph ),
		( _, bytes ) => operatorsOf( bytes ),
		/^it /
	);
} );

// Old posts hold thousands of <font> tags that are never closed.
const DEEP = `${ '<div><b>'.repeat(
	6_000
) }${ SENTENCE }${ '</b></div>'.repeat( 6_000 ) }`;

test( 'markup too deep to read fails its own post, and the archive goes on', async () => {
	const bytes = Buffer.from(
		jsonLines(
			{ id: 1, title: 'Cuts', content: DEEP },
			{ id: 2, title: '<b>'.repeat( 9_000 ), content: SENTENCE },
			POSTS[ 0 ]
		)
	);
	const tooDeep = {
		kind: 'bad',
		failure: { message: expect.stringMatching( /^Line \d .*nested/ ) },
	};
	expect( await entriesOf( 'a.jsonl', bytes, Infinity ) ).toMatchObject( [
		{ id: 1, ...tooDeep },
		{ id: 2, ...tooDeep },
		{ kind: 'post' },
	] );
} );

test.each( [
	[ 'a.html', DEEP, ( file ) => extract( file, readFileSync( file ) ) ],
	[ 'a.html', DEEP, ( file ) => itemsOf( file, false ).next() ],
	[
		'a.md',
		`${ '>'.repeat( 9_000 ) } ${ SENTENCE }`,
		( file ) => itemsOf( file, false ).next(),
	],
] )(
	'%s with markup too deep to read is refused with that cause (%#)',
	async ( name, content, read ) => {
		const file = join( scratchFolder(), name );
		writeFileSync( file, content );
		await expect( read( file ) ).rejects.toMatchObject( {
			code: 'broken_file',
			message: expect.stringContaining( 'nested' ),
		} );
	}
);

test.each( [ 'colspan="-1"', 'rowspan="-1"', 'rowspan="0.5"' ] )(
	'a cell with %s keeps its figure',
	async ( span ) => {
		const page = `<table><tr><th>City</th><th>Closed</th></tr><tr><td>Harborview</td><td ${ span }>14</td></tr></table>`;
		expect( ( await extract( 'a.html', Buffer.from( page ) ) ).text ).toBe(
			'Harborview, Closed: 14'
		);
	}
);
