// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { placeOf, rangeAt } from '../locate.ts';

const block = ( id, html ) =>
	`<div class="block-editor-block-list__block" data-block="${ id }">${ html }</div>`;

function locate( html, draft, field, start, end ) {
	document.body.innerHTML = html;
	return rangeAt(
		document,
		placeOf( draft, field, { source: draft[ field ], start, end } )
	);
}

const passages = ( ...rows ) =>
	rows.map( ( [ clientId, start, end ] ) => ( { clientId, start, end } ) );

const TABLE = block(
	't',
	'<table><tr><td>12</td><td>5</td></tr><tr><td id="second">12</td><td>7</td></tr></table>'
);
const TABLE_DRAFT = {
	body: '12\n\n12 | 5\n12 | 7',
	passages: passages(
		[ 'p', 0, 2 ],
		[ 't', 4, 6 ],
		[ 't', 9, 10 ],
		[ 't', 11, 13 ],
		[ 't', 16, 17 ]
	),
};

test( 'a number is found in its own cell, not in an equal one', () => {
	expect(
		locate( TABLE, TABLE_DRAFT, 'body', 11, 13 ).startContainer
			.parentElement.id
	).toBe( 'second' );
} );

test( 'evidence can be a whole row', () => {
	const range = locate( TABLE, TABLE_DRAFT, 'body', 11, 17 );
	expect( [ range.startContainer.data, range.endContainer.data ] ).toEqual( [
		'12',
		'7',
	] );
} );

test( 'a caption is found after inner blocks, and not in the list view', () => {
	const range = locate(
		`<p data-block="g">9</p>${ block(
			'g',
			`${ block( 'p', '9' ) }<figcaption>9</figcaption>`
		) }`,
		{ body: '9\n\n9', passages: passages( [ 'p', 0, 1 ], [ 'g', 3, 4 ] ) },
		'body',
		3,
		4
	);
	expect( range.startContainer.parentElement.localName ).toBe( 'figcaption' );
} );

test( 'the titles of other posts are passed over', () => {
	const title = ( id ) =>
		`<h2 id="${ id }" data-type="core/post-title">41 shut</h2>`;
	const range = locate(
		`<div data-type="core/query">${ title( 'other' ) }</div>${ title(
			'own'
		) }`,
		{ headline: '41 shut' },
		'headline',
		0,
		2
	);
	expect( range.startContainer.parentElement.id ).toBe( 'own' );
} );
