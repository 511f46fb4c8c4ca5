import { expect, test } from 'vitest';
import { search } from '../../src/runtime/worker/search.ts';

const END = 0;

/** A model that keeps a cache as the real one does, and scores tokens from each row's history. */
function modelOf( scoresAfter ) {
	let cache = [ [] ];
	return async ( tokens, parents ) => {
		cache = tokens.map( ( token, row ) => [
			...cache[ parents[ row ] ],
			token,
		] );
		return cache.map( ( history ) =>
			Float32Array.from( scoresAfter( history.slice( 1 ) ) )
		);
	};
}

async function tokensOf( scoresAfter, job ) {
	const paths = await search( modelOf( scoresAfter ), {
		start: 9,
		end: END,
		openings: [ [] ],
		maxTokens: 8,
		costs: new Float32Array( 4 ),
		variety: 0,
		...job,
	} );
	return paths.map(
		( { tokens, finished } ) => tokens.join( '' ) + ( finished ? '.' : '' )
	);
}

const oneToken = ( history ) =>
	history.length ? [ 0, -9, -9, -9 ] : [ -9, -1, -2, -8 ];

test( 'variety parts the drafts, as far as it is worth its cost', async () => {
	expect(
		await tokensOf( oneToken, { openings: [ [], [], [] ], variety: 3 } )
	).toEqual( [ '1.', '2.', '1.' ] );
} );

test( 'a forbidden token is never taken', async () => {
	expect(
		await tokensOf( oneToken, {
			costs: Float32Array.of( 0, Infinity, 0, 0 ),
		} )
	).toEqual( [ '2.' ] );
} );

test( 'a draft keeps its own cache row when an earlier one finishes', async () => {
	// Each draft says its first token as many times as that token's value.
	const echo = ( history ) =>
		[ 0, 1, 2, 3 ].map( ( token ) =>
			token === ( history.length === history[ 0 ] ? END : history[ 0 ] )
				? 0
				: -9
		);
	expect(
		await tokensOf( echo, { openings: [ [ 1 ], [ 3 ], [ 2 ] ] } )
	).toEqual( [ '1.', '333.', '22.' ] );
} );

test( 'a draft cannot loop, and one that runs out of room is not finished', async () => {
	expect(
		await tokensOf( () => [ -9, -1, -2, -3 ], { maxTokens: 5 } )
	).toEqual( [ '11121' ] );
} );
