import { expect, test } from 'vitest';
import { selectPosts } from '../../src/training/data/select.ts';
import { FERRY, SIMPLIFIED } from '../fixtures/articles.ts';
import { wxr } from '../fixtures/wxr.ts';
import { fileOf, postsOf } from './posts.ts';

const STOPS = { headline: 'Skerrow ferry will stop running', body: FERRY };

const select = ( rows, filter, options ) =>
	selectPosts( fileOf( 'posts.jsonl', rows ), filter, options );
const countsIn = ( { summary } ) =>
	Object.fromEntries(
		summary.dropped.map( ( { reason, count } ) => [ reason, count ] )
	);
const headlinesOf = ( posts ) => posts.map( ( { headline } ) => headline );
const keptIn = ( { training, heldOut } ) =>
	headlinesOf( [ ...training, ...heldOut ] );

test( 'the newest posts are held out, whatever the order of the file', async () => {
	const posts = postsOf( 50 );
	const { training, heldOut, summary } = await select( posts.toReversed() );
	expect( headlinesOf( training ) ).toEqual(
		headlinesOf( posts.slice( 0, 42 ) )
	);
	expect( headlinesOf( heldOut ) ).toEqual(
		headlinesOf( posts.slice( 42 ) )
	);
	expect( summary ).toMatchObject( {
		read: 50,
		kept: 50,
		trainedUntil: `${ posts[ 41 ].date } 00:00:00`,
		language: 'en',
		case: 'sentence',
		dropped: [],
	} );
	expect( summary.problem ).toBeUndefined();
} );

test( 'each post that is dropped is counted under its reason', async () => {
	const selection = await select( [
		...postsOf( 3 ),
		'{"headline": "Cut off',
		{ ...STOPS, status: 'private' },
		{ ...STOPS, password: 'gull' },
		{ ...STOPS, type: 'page' },
		{ ...STOPS, body: 'The ferry will stop.' },
		{ ...STOPS, headline: 'Ferry stops' },
		{ headline: '云岭市将关闭图书馆', body: SIMPLIFIED },
		{ ...STOPS, headline: 'Skerrow ferry will stop after 26 years' },
		postsOf( 1 )[ 0 ],
	] );
	expect( countsIn( selection ) ).toEqual( {
		unreadable: 1,
		unpublished: 1,
		protected: 1,
		type: 1,
		short: 2,
		language: 1,
		duplicate: 1,
		numbers: 1,
	} );
	expect( selection.summary ).toMatchObject( { read: 12, kept: 3 } );
	expect( selection.summary.dropped.at( -1 ).examples ).toMatchObject( [
		{ place: 'Line 11', detail: expect.stringContaining( '62' ) },
	] );
} );

test( 'the summary never shows the headline of a post that readers cannot see', async () => {
	const post = { title: STOPS.headline, content: FERRY };
	const locked = wxr( { ...post, id: 2 } ).replace(
		'<wp:status>',
		'<wp:post_password>gull</wp:post_password><wp:status>'
	);
	for ( const file of [
		fileOf( 'private.xml', wxr( { ...post, id: 1, status: 'private' } ) ),
		fileOf( 'locked.xml', locked ),
		fileOf(
			'posts.csv',
			`title,content,status\n${ STOPS.headline },"${ FERRY }",draft\n`
		),
	] ) {
		const { summary } = await selectPosts( file );
		expect( summary ).toMatchObject( { read: 1, kept: 0 } );
		expect( JSON.stringify( summary ) ).not.toContain( 'Skerrow' );
	}
} );

test.each( [
	{ status: [ 'private' ] },
	{ visibility: { value: 'private' } },
	{ password: [ 'gull' ] },
] )( 'a post with %j is not taken for a public one', async ( fields ) => {
	expect( keptIn( await select( [ { ...STOPS, ...fields } ] ) ) ).toEqual(
		[]
	);
} );

test( 'of a story that ran twice, the later one stays', async () => {
	const selection = await select( [
		{
			...STOPS,
			headline: 'Museum offers to buy the Skerrow ferry',
			date: '2024-03-02',
		},
		{ ...STOPS, date: '2024-03-01' },
	] );
	expect( keptIn( selection ) ).toEqual( [
		'Museum offers to buy the Skerrow ferry',
	] );
} );

test( 'posts are chosen by type, section and date, with both days included', async () => {
	const posts = postsOf( 6 ).map( ( post, i ) => ( {
		...post,
		section: i === 2 ? 'Sport' : 'Local|Boats',
		type: i === 3 ? 'recipe' : 'post',
	} ) );
	const selection = await select( posts, {
		types: [ 'post' ],
		sections: [ 'local' ],
		from: '2020-01-02',
		to: '2020-01-05',
	} );
	expect( keptIn( selection ) ).toEqual(
		headlinesOf( [ posts[ 1 ], posts[ 4 ] ] )
	);
	expect( countsIn( selection ) ).toEqual( { type: 1, section: 1, date: 2 } );
} );

test( 'a date that could be read two ways is settled by another, or by the admin, and never guessed', async () => {
	const [ a, b, c ] = postsOf( 3 );
	const rows = [
		{ ...a, date: '01/02/2024' },
		{ ...b, date: '02/01/2024' },
	];
	await expect( select( rows ) ).rejects.toThrow(
		/Line 1 has the date 01\/02\/2024.*--date-order/
	);
	expect( keptIn( await select( rows, {}, { dateOrder: 'mdy' } ) ) ).toEqual(
		headlinesOf( [ a, b ] )
	);
	expect(
		keptIn( await select( [ ...rows, { ...c, date: '25/01/2024' } ] ) )
	).toEqual( headlinesOf( [ b, c, a ] ) );
} );

test( 'the language of most posts is trained, unless another is asked for', async () => {
	const rows = [ ...postsOf( 2 ), ...postsOf( 3, 'zh' ) ];
	expect( ( await select( rows ) ).summary ).toMatchObject( {
		language: 'zh',
		kept: 3,
	} );
	expect(
		( await select( rows, { language: 'en' } ) ).summary
	).toMatchObject( { language: 'en', kept: 2 } );
} );

test( 'too little data says how much more is needed', async () => {
	expect( ( await select( postsOf( 31 ) ) ).summary.problem ).toMatch(
		/at least 40 usable posts, and 31 of the 31 .* Add 9 or more/
	);
	expect( ( await select( postsOf( 40 ) ) ).summary.problem ).toBeUndefined();
} );

test( 'a story that was later added to is a duplicate, and one that only shares a first sentence is not', async () => {
	const body = FERRY.slice( 0, FERRY.indexOf( '.', 250 ) + 1 );
	const notice = 'Sign up for our newsletter.';
	const selection = await select( [
		{ ...STOPS, body },
		{
			headline: 'Update: the ferry is to stop',
			body: `${ body } It rained.`,
		},
		...postsOf( 2 ).map( ( post ) => ( {
			...post,
			body: `${ notice } ${ post.body }`,
		} ) ),
	] );
	expect( countsIn( selection ) ).toEqual( { duplicate: 1 } );
	expect( keptIn( selection ) ).not.toContain( STOPS.headline );
} );
