import { expect, test } from 'vitest';
import { search } from '../../src/runtime/worker/search.ts';

const END = 0;

/** A model that keeps a cache as the real one does, and scores tokens from each row's history. */
function modelOf( scoresAfter ) {
	let cache = [ [] ];
	return async ( rows ) => {
		cache = rows.map( ( { token, parent } ) => [
			...cache[ parent ],
			token,
		] );
		return cache.map( ( history, row ) =>
			Float32Array.from(
				scoresAfter( history.slice( 1 ), rows[ row ].group )
			)
		);
	};
}

async function tokensOf( scoresAfter, { groups = [ {} ], ...job } ) {
	const found = await search( modelOf( scoresAfter ), {
		start: 9,
		end: END,
		groups: groups.map( ( group ) => ( {
			opening: [],
			beams: 1,
			...group,
		} ) ),
		maxTokens: 8,
		costs: new Float32Array( 4 ),
		...job,
	} );
	return found.map( ( paths ) =>
		paths.map( ( { tokens } ) => tokens.join( '' ) )
	);
}

const oneToken = ( history ) =>
	history.length ? [ 0, -9, -9, -9 ] : [ -9, -1, -2, -8 ];

test( 'each group gives as many drafts as it has beams', async () => {
	expect(
		await tokensOf( oneToken, { groups: [ { beams: 3 }, { beams: 1 } ] } )
	).toEqual( [ [ '1', '2', '3' ], [ '1' ] ] );
} );

test( 'a second beam finds the draft whose first token was not the likeliest', async () => {
	const trap = ( history ) =>
		( { '': [ -9, -1, -2, -9 ], 1: [ -5, -9, -9, -9 ] } )[
			history.join( '' )
		] ?? [ 0, -9, -9, -9 ];
	expect(
		await tokensOf( trap, { groups: [ { beams: 1 }, { beams: 2 } ] } )
	).toEqual( [ [ '1' ], [ '2', '1' ] ] );
} );

test( 'a forbidden token is never taken', async () => {
	expect(
		await tokensOf( oneToken, {
			groups: [ { beams: 2 } ],
			costs: Float32Array.of( 0, Infinity, 0, 0 ),
		} )
	).toEqual( [ [ '2', '3' ] ] );
} );

test( 'a draft keeps its own cache row and its group when an earlier one finishes', async () => {
	// Each draft says its first token as many times as that token's value.
	const firsts = [ 1, 3, 2 ];
	const echo = ( history, group ) =>
		[ 0, 1, 2, 3 ].map( ( token ) =>
			token ===
			( history.length === history[ 0 ] ? END : firsts[ group ] )
				? 0
				: -9
		);
	expect( await tokensOf( echo, { groups: [ {}, {}, {} ] } ) ).toEqual( [
		[ '1' ],
		[ '333' ],
		[ '22' ],
	] );
} );

test( 'a draft starts with its opening, however unlikely', async () => {
	expect(
		await tokensOf( oneToken, { groups: [ { opening: [ 3, 3 ] } ] } )
	).toEqual( [ [ '33' ] ] );
} );

test( 'a draft cannot loop, and one that runs out of room is not given', async () => {
	const five = ( history ) => [ history.length < 5 ? -9 : 0, -1, -2, -3 ];
	expect( await tokensOf( five, {} ) ).toEqual( [ [ '11121' ] ] );
	expect( await tokensOf( five, { maxTokens: 5 } ) ).toEqual( [ [] ] );
} );

test( 'a draft cannot end without a wanted token, and is drawn to it only once', async () => {
	const keen = ( history ) => [ history.length ? 0 : -9, -1, -9, -3 ];
	expect(
		await tokensOf( keen, {
			groups: [ {}, { wanted: [ 3 ] }, { wanted: [ 2 ] } ],
			maxTokens: 3,
		} )
	).toEqual( [ [ '1' ], [ '3' ], [] ] );
} );
