import { expect, test } from 'vitest';
import { englishExample } from '../../src/training/examples/house-en.ts';
import { lessonsFrom } from '../../src/training/examples/house.ts';
import { FERRY } from '../fixtures/articles.ts';
import { postsOf } from './posts.ts';

const taught = ( headline ) =>
	englishExample( { headline, body: FERRY, asides: [] }, new Set() )
		?.targets[ 0 ].text;

test.each( [
	[
		'SKERROW FERRY WILL STOP RUNNING IN MARCH',
		'Skerrow ferry will stop running in March',
	],
	[ 'Skerrow Ferry Will Stop Running', 'Skerrow ferry will stop running' ],
	[
		'SKERROW FERRY <SKF.L>, A BOAT, WILL STOP',
		'Skerrow ferry, a boat, will stop',
	],
	[
		'[Video] Skerrow ferry will stop running (updated)',
		'Skerrow ferry will stop running',
	],
	[
		'<NORTHSOUND LINES> FERRY IS CLOSING',
		'Northsound Lines ferry is closing',
	],
] )(
	'"%s" is taught in the words and the case of its article',
	( headline, text ) => {
		expect( taught( headline ) ).toBe( text );
	}
);

test.each( [
	'End of an era as islanders wave goodbye',
	'Skerrow ferry will stop running in March, Halvorsen says',
] )( '"%s" would teach the generator to make things up', ( headline ) =>
	expect( taught( headline ) ).toBeUndefined()
);

test( 'some posts are kept aside as trials, and teasers are rehearsed beside the rest', async () => {
	const { lines, posts } = await lessonsFrom( postsOf( 40 ), 'en', 0 );
	const own = lines.filter( ( { set } ) => set === 'house' );
	expect( own ).toHaveLength( posts );
	expect( own.filter( ( { heldOut } ) => heldOut ) ).toHaveLength( 2 );
	expect( lines.some( ( { trial } ) => trial.teaser ) ).toBe( true );
} );

test( 'headlines that no article bears out are too little data', async () => {
	const posts = postsOf( 40 ).map( ( post ) => ( {
		...post,
		headline: 'Purple elephants juggle marmalade',
	} ) );
	await expect( lessonsFrom( posts, 'en', 0 ) ).rejects.toMatchObject( {
		code: 'too_little_data',
		message: expect.stringContaining( 'Only 0 of the 40' ),
	} );
} );
