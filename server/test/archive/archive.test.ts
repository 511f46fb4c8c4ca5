import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readArchive } from '../../src/archive/archive.ts';
import { SIMPLIFIED, TRADITIONAL } from '../fixtures/articles.ts';
import { wxr, wxrItem } from '../fixtures/wxr.ts';

async function* piecesOf( bytes, size ) {
	for ( let at = 0; at < bytes.length; at += size ) {
		yield bytes.subarray( at, at + size );
	}
}

async function read( content, { name = '-', size = 7, ...options } = {} ) {
	const entries = [];
	const bytes = piecesOf( Buffer.from( content ), size );
	for await ( const entry of readArchive( name, bytes, options ) ) {
		entries.push( entry );
	}
	return entries;
}

const told = async ( ...args ) =>
	( await read( ...args ) ).map( ( { id, post, failure, reason } ) => [
		id,
		post?.headline ?? failure?.message ?? reason,
		...( post ? [ post.body ] : [] ),
	] );

const HEADLINE = 'Café’s chips cost €3–5';
const BODY =
	'Chips cost €3–5, the “café” said; fish, "more".\n\nIt has 12 seats.';
const QUOTED = `"${ BODY.replaceAll( '"', '""' ) }"`;
const CSV = `id,title,content\n7,${ HEADLINE },${ QUOTED }\n`;
const withDelimiter = ( mark ) =>
	`id${ mark }title${ mark }content\n7${ mark }${ HEADLINE }${ mark }${ QUOTED }`;

test.each( [
	[ 'CSV', CSV ],
	[ 'a byte-order mark', `\ufeff${ CSV }` ],
	[ 'Windows line ends', CSV.replaceAll( '\n', '\r\n' ) ],
	[ 'old Mac line ends', CSV.replaceAll( '\n', '\r' ) ],
	[ 'semicolons', withDelimiter( ';' ) ],
	[ 'tabs', withDelimiter( '\t' ) ],
	[ 'spaces after commas', withDelimiter( ', ' ) ],
	[ 'Excel’s sep line', `sep=;\n${ withDelimiter( ';' ) }` ],
	[ 'a title row', `Our "best" stories, 2024\n,,\n${ CSV }` ],
	[ 'blank rows', `\n${ CSV.replace( '\n', '\n\n,,\n' ) }\n , ,\n` ],
	[ 'a repeated header', `${ CSV }id,title,content\n` ],
	[ 'other names', `BODY, Post ID ,"Headline"\n${ QUOTED },7,${ HEADLINE }` ],
	[ 'an empty cell', `x\tid\ttitle\tbody\n\t7\t${ HEADLINE }\t${ QUOTED }` ],
	[ 'UTF-16', iconv.encode( `\ufeff${ CSV }`, 'utf-16le' ) ],
	[ 'UTF-16 without a mark', iconv.encode( CSV, 'utf-16be' ) ],
	[ 'Windows-1252', iconv.encode( CSV, 'windows-1252' ) ],
	[
		'JSON Lines',
		JSON.stringify( { id: '7', Title: HEADLINE, body: BODY } ),
	],
	[ 'a classic post', wxr( { id: 7, title: HEADLINE, content: BODY } ) ],
	[
		'blocks, entities and a shortcode',
		wxr( {
			id: 7,
			title: '<em>Café</em>&#8217;s chips cost &euro;3&ndash;5',
			content:
				'<!-- wp:paragraph {"size":40} -->\n<p>Chips cost €3&ndash;5, the “café” said;\nfish, "more".</p>\n<!-- /wp:paragraph -->\n\n[gallery ids="41,42"]<p>It has <b>12</b> seats.</p>',
		} ),
	],
] )( 'a file with %s gives the same post', async ( _, content ) => {
	expect( await told( content ) ).toEqual( [ [ '7', HEADLINE, BODY ] ] );
} );

test.each( [
	[ 'gb18030', '标题,正文', '云岭市将关闭14座图书馆', SIMPLIFIED ],
	[ 'big5', '標題,內文', '雲嶺市將關閉14座圖書館', TRADITIONAL ],
] )( 'Chinese in %s is read', async ( encoding, header, headline, body ) => {
	const csv = `${ header }\n${ headline },"${ body }"\n`;
	expect( await told( iconv.encode( csv, encoding ) ) ).toEqual( [
		[ null, headline, body ],
	] );
} );

test( 'the encoding is told from the first accent, however late it comes', async () => {
	const csv = CSV.replace( '\n', `\n${ '1,Plain,Text\n'.repeat( 20_000 ) }` );
	const posts = await told( iconv.encode( csv, 'windows-1252' ), {
		size: 65_536,
	} );
	expect( posts.at( -1 ) ).toEqual( [ '7', HEADLINE, BODY ] );
} );

test( 'a row in another encoding is an error, and does not garble the rest', async () => {
	const stray = iconv.encode( '8,Café,Open\n', 'windows-1252' );
	expect(
		await told( Buffer.concat( [ Buffer.from( CSV ), stray ] ), {
			size: 4096,
		} )
	).toEqual( [
		[ '7', HEADLINE, BODY ],
		[ '8', expect.stringMatching( /^Row 3 is not in the encoding/ ) ],
	] );
} );

test( 'plain text is left as it is, so offsets point into the file’s own text', async () => {
	const row = {
		id: 1,
		headline: 'AT&T says <script> is  fine',
		body: ' If x < 3 & y > 4 [sic], mail <ann@example.com>.\n\n\n',
	};
	const [ { post } ] = await read( JSON.stringify( row ) );
	expect( post ).toMatchObject( { body: row.body, converted: false } );
	expect( post.headline ).toBe( 'AT&T says <script> is fine' );
} );

test( 'a bad CSV row is named, and the rest go on', async () => {
	expect(
		await told(
			'Report\nid,title,body\n1,A,It cost 1,200\n2,B\n3,,C\n4,He said "no",D\n5,E,"cut'
		)
	).toEqual( [
		[ '1', expect.stringMatching( /^Row 3 has 4 cells, but the header/ ) ],
		[ '2', 'Row 4 has no text in "body" or "content".' ],
		[ '3', 'Row 5 has no text in "headline" or "title".' ],
		[ '4', 'He said "no"', 'D' ],
		[ null, expect.stringMatching( /^Row 7 opens a quotation mark/ ) ],
	] );
} );

test( 'a bad JSON line is named, and the rest go on', async () => {
	expect(
		await told( 'oops\n\n[1]\n{"id":0,"title":"A","content":"B"}', {
			name: 'posts.jsonl',
		} )
	).toEqual( [
		[ null, expect.stringMatching( /^Line 1 is not valid JSON/ ) ],
		[ null, expect.stringMatching( /^Line 3 must be a JSON object/ ) ],
		[ 0, 'A', 'B' ],
	] );
} );

const post = ( id, more ) => ( { id, title: 'A', content: 'B', ...more } );

test( 'an export gives its published posts, with categories and without tags', async () => {
	const file = wxr(
		post( 1, { sections: [ 'Arts &amp; Books', 'Local' ] } ),
		post( 2, { status: 'draft' } ),
		post( 3, { type: 'page' } )
	);
	expect( await read( file ) ).toMatchObject( [
		{
			post: {
				sections: [ 'Arts & Books', 'Local' ],
				date: '2024-03-05 09:00:00',
				url: 'https://example.com/?p=1',
			},
		},
		{ reason: 'not published' },
		{ reason: 'of type page' },
	] );
	expect( await read( file, { postTypes: [ 'page' ] } ) ).toMatchObject( [
		{ kind: 'skipped' },
		{ kind: 'skipped' },
		{ kind: 'post' },
	] );
} );

test( 'a broken item and a cut export are errors, and whole items are kept', async () => {
	const file = wxr(
		wxrItem( post( 1 ) ).replace( '<link>', '<link><br>' ),
		wxrItem( post( 2 ) ).replace( '<![CDATA[A]]>', 'Fish & chips' ),
		post( 3 )
	);
	expect( await told( file.slice( 0, -60 ) ) ).toEqual( [
		[ '1', expect.stringMatching( /is not well-formed XML/ ) ],
		[ '2', 'Fish & chips', 'B' ],
		[ '3', expect.stringMatching( /cut short/ ) ],
	] );
} );

test.each( [
	[ 'name;story\nA;B\n', /No row names a "headline".*"name", "story"/ ],
	[ '<html><p>A', /not a WordPress export/ ],
	[ '[\n  {"title": "A"}\n]', /one JSON list/ ],
	[ 'PK\x03\x04', /Excel workbook/ ],
	[ gzipSync( CSV ), /gzip/ ],
] )( 'a file of another kind is refused by name (%#)', ( content, cause ) =>
	expect( read( content ) ).rejects.toThrow( cause )
);

test.each( [
	[ 'CSV', 'title,body\n', 'Café,B\n' ],
	[ 'JSON Lines', '', '{"title":"Café","body":"B"}\n' ],
	[ 'WXR', '<rss><channel>', wxrItem( post( 1 ) ) ],
] )( '%s yields posts before the file ends', async ( _, top, row ) => {
	async function* endless() {
		yield Buffer.from( top );
		for (;;) {
			yield Buffer.from( row );
			await new Promise( setImmediate );
		}
	}
	const entries = readArchive( '-', endless() );
	expect( ( await entries.next() ).value.kind ).toBe( 'post' );
	await entries.return();
} );

test( 'a stray quotation mark does not draw later rows into a post', async () => {
	const rows = [
		'title\tstatus\tbody',
		'Strike\tpublish\t"We fight on',
		'Secret\tdraft\tNot yet out',
		'Refusal\tpublish\tHe said "no"',
		'Quoted\tpublish\t"""Yes,"" she said.\r\nIt ends."',
	];
	expect( await told( rows.join( '\n' ) ) ).toEqual( [
		[
			null,
			expect.stringMatching(
				/^Row 2 opens a quotation mark that runs on/
			),
		],
		[ null, 'Quoted', '"Yes," she said.\nIt ends.' ],
	] );
} );

test.each( [ '\n', '\r\n', '\r' ] )(
	'JSON Lines are cut at %j, and not at a line separator in a text',
	async ( end ) => {
		const lines = [
			JSON.stringify( { title: 'One', body: 'a\u2028b' } ),
			'',
			'{"title":"Two"}',
		];
		expect( await told( lines.join( end ), { size: 1 } ) ).toEqual( [
			[ null, 'One', 'a\u2028b' ],
			[ null, expect.stringMatching( /^Line 3 has no text/ ) ],
		] );
	}
);

test( 'a plain body can list its asides', async () => {
	const lineOf = ( end ) =>
		JSON.stringify( {
			title: 'Ferry',
			body: 'Last trip\n\nIt sails.',
			asides: [ { start: 0, end } ],
		} );
	const [ good, bad ] = await read( [ 9, 99 ].map( lineOf ).join( '\n' ) );
	expect( good.post.asides ).toEqual( [ { start: 0, end: 9 } ] );
	expect( bad.failure.message ).toMatch(
		/^Line 2 .* ranges inside the body/
	);
} );
