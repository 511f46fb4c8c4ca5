// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { createArticleReader, passageAt } from '../article.ts';
import { paragraphAt } from '../paragraphs.ts';
import { withLeaf } from '../block-texts.ts';

const rich = { type: 'rich-text', source: 'rich-text' };
const rows = {
	source: 'query',
	query: {
		cells: {
			source: 'query',
			query: { content: rich, tag: { source: 'tag' } },
		},
	},
};
const SCHEMA = {
	caption: rich,
	citation: rich,
	content: rich,
	head: rows,
	body: rows,
	url: { source: 'attribute' },
};

const block = ( name, attributes, ...innerBlocks ) => ( {
	clientId: name,
	name: `core/${ name }`,
	attributes,
	innerBlocks,
} );
const paragraph = ( content ) => block( 'paragraph', { content } );
const row = ( ...cells ) => ( {
	cells: cells.map( ( content ) => ( { content, tag: 'td' } ) ),
} );
const read = ( blocks, pattern = [] ) =>
	createArticleReader( {
		schemaOf: () => SCHEMA,
		patternBlocks: () => pattern,
	} )( blocks );

test( 'paragraphs are parted by a blank line, and list items by a line break', () => {
	const item = ( content ) => block( 'list-item', { content } );
	const list = ( ...items ) => block( 'list', {}, ...items.map( item ) );
	expect(
		read( [
			paragraph( 'A' ),
			paragraph( '' ),
			list( '1', '2' ),
			list( '3' ),
		] ).body
	).toBe( 'A\n\n1\n2\n\n3' );
} );

test( 'a table reads row by row, with its caption last', () => {
	const table = block( 'table', {
		caption: 'Cuts',
		head: [ row( 'A', 'B' ) ],
		body: [ row( '12', '5' ), row( '', '7' ) ],
	} );
	const article = read( [ paragraph( 'Intro' ), table ] );
	expect( article.body ).toBe( 'Intro\n\nA | B\n12 | 5\n7\n\nCuts' );
	expect( passageAt( article, article.body.indexOf( '5' ) ).path ).toEqual( [
		'body',
		0,
		'cells',
		1,
		'content',
	] );
} );

test( 'a citation follows its quotation', () => {
	expect(
		read( [
			block( 'quote', { citation: 'The mayor' }, paragraph( 'No.' ) ),
		] ).body
	).toBe( 'No.\n\nThe mayor' );
} );

test( 'code, buttons and addresses are not part of the article', () => {
	expect(
		read( [
			block( 'code', { content: '1' } ),
			block( 'button', { content: '2' } ),
			block( 'image', { url: '/3' } ),
		] ).body
	).toBe( '' );
} );

test( 'a block that readers will not see is no evidence', () => {
	expect(
		read( [
			block(
				'group',
				{ metadata: { blockVisibility: false } },
				paragraph( 'Old toll' )
			),
		] ).body
	).toBe( '' );
} );

test( 'Custom HTML is read when it is kept outside the attributes', () => {
	const html = {
		...block( 'html', {}, paragraph( 'Inner' ) ),
		innerContent: [ '<div>6 <b>hurt</b>', null, '</div>' ],
	};
	const { body, passages } = read( [ html ] );
	expect( body ).toBe( '6 hurt\n\nInner' );
	expect( passages.map( ( { isReadOnly } ) => isReadOnly ) ).toEqual( [
		true,
		false,
	] );
} );

test( 'subheadings, pull quotes and captions are asides, and are not counted as paragraphs', () => {
	const article = read( [
		paragraph( 'One' ),
		block( 'heading', { content: 'Head' } ),
		block( 'pullquote', { content: 'Pull' } ),
		block( 'image', { caption: 'Cap' } ),
		block( 'freeform', { content: '<h3>Old</h3><p>Two</p>' } ),
	] );
	const { body, asides } = article;
	expect(
		asides.map( ( { start, end } ) => body.slice( start, end ) )
	).toEqual( [ 'Head', 'Pull', 'Cap', 'Old' ] );
	expect( paragraphAt( article, 0 ).number ).toBe( 1 );
	expect( paragraphAt( article, body.indexOf( 'Two' ) ).number ).toBe( 2 );
} );

test.each( [
	[ 'Top', 0, false ],
	[ 'Still', 1, true ],
	[ 'Item', 1, false ],
	[ 'Quoted', 2, true ],
	[ 'Cell', 2, false ],
	[ 'Classic', 3, true ],
	[ 'Last', 4, true ],
] )(
	'lists, tables, citations and empty blocks are not paragraphs: %s is at %d',
	( word, number, isInside ) => {
		const list = ( content ) =>
			block( 'list', {}, block( 'list-item', { content } ) );
		const article = read( [
			list( 'Top' ),
			paragraph( 'One<br><br>Still one' ),
			paragraph( '' ),
			list( 'Item' ),
			block( 'quote', { citation: 'Mayor' }, paragraph( 'Quoted' ) ),
			block( 'table', { body: [ row( 'Cell', '5' ) ] } ),
			block( 'freeform', {
				content:
					'<ul><li>a<li>b</ul><p>Classic</p><table><tr><td>1<td>2</table>',
			} ),
			block( 'column', {}, paragraph( 'Last' ) ),
		] );
		expect( paragraphAt( article, article.body.indexOf( word ) ) ).toEqual(
			{ number, isInside }
		);
	}
);

test( 'a synced pattern is read with this post’s overrides, and is not corrected', () => {
	const { body, passages } = read(
		[ block( 'block', { content: { Toll: { content: '6 hurt' } } } ) ],
		[
			paragraph( 'Fixed' ),
			block( 'paragraph', {
				content: 'Default',
				metadata: { name: 'Toll' },
			} ),
		]
	);
	expect( body ).toBe( 'Fixed\n\n6 hurt' );
	expect( passages.map( ( { isReadOnly } ) => isReadOnly ) ).toEqual( [
		true,
		true,
	] );
} );

test( 'an edit to one block of 300 parses that block alone', () => {
	const schemaOf = vi.fn( () => SCHEMA );
	const readArticle = createArticleReader( {
		schemaOf,
		patternBlocks: () => [],
	} );
	const blocks = Array.from( { length: 300 }, () => paragraph( 'Text' ) );
	readArticle( blocks );
	schemaOf.mockClear();
	expect(
		readArticle( blocks.with( 7, paragraph( 'New' ) ) ).body
	).toContain( 'New' );
	expect( schemaOf ).toHaveBeenCalledTimes( 1 );
} );

test( 'changing a cell copies the table', () => {
	const body = [ row( '1', '2' ) ];
	expect( withLeaf( body, [ 0, 'cells', 1, 'content' ], '3' ) ).toEqual( [
		row( '1', '3' ),
	] );
	expect( body ).toEqual( [ row( '1', '2' ) ] );
} );
