import { readdirSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { sweep } from '../../src/house/sweep.ts';
import { ROUTES } from '../../src/http/training/routes.ts';
import { jsonLines } from '../fixtures/cli.ts';
import {
	STORY,
	filesHolding,
	scratchSettings,
	startServer,
	until,
} from './server.ts';

const codeOf = ( answer ) => answer.error?.code;

test( 'each token opens its own routes, and not the other’s', async () => {
	const { send } = await startServer( scratchSettings() );
	for ( const { method, path } of ROUTES ) {
		const answer = await send(
			method.toUpperCase(),
			`/v1/training${ path.replace( '{id}', 'a' ) }`,
			undefined,
			'editors'
		);
		expect( answer.error ).toEqual( {
			code: 'unauthorized',
			message: expect.stringContaining( 'house token' ),
		} );
	}
	expect( codeOf( await send( 'POST', '/v1/check', STORY, 'admins' ) ) ).toBe(
		'unauthorized'
	);
	expect(
		codeOf(
			await send( 'GET', '/v1/training/nothing', undefined, 'admins' )
		)
	).toBe( 'not_found' );
	expect(
		codeOf(
			await send( 'GET', '/v1/training/rollback', undefined, 'admins' )
		)
	).toBe( 'method_not_allowed' );
	await expect(
		startServer( scratchSettings( { trainingToken: 'editors' } ) )
	).rejects.toThrow( /the same as the editors/ );
} );

test( 'a piece may be sent twice but not skipped, and belongs to its site', async () => {
	const settings = scratchSettings();
	const server = await startServer( settings );
	const site = server.as( '../../daily' );
	const id = await site.upload( 'one,' );
	const put = ( offset, piece ) =>
		site.call(
			'PUT',
			`/uploads/${ id }?offset=${ offset }`,
			Buffer.from( piece )
		);
	await put( 4, 'two,' );
	await put( 8, 'three' );
	expect( await put( 4, 'two,' ) ).toMatchObject( { bytes: 13 } );
	expect( ( await put( 14, '!' ) ).error ).toEqual( {
		code: 'conflict',
		message: expect.stringContaining( '13 bytes' ),
	} );
	expect( codeOf( await put( -1, '!' ) ) ).toBe( 'invalid_input' );
	expect( codeOf( await put( 13, Buffer.alloc( 8 * 2 ** 20 + 1 ) ) ) ).toBe(
		'too_large'
	);
	expect(
		codeOf( await server.as( 'weekly' ).call( 'GET', `/uploads/${ id }` ) )
	).toBe( 'not_found' );
	expect( codeOf( await site.call( 'DELETE', '/uploads/..%2F' ) ) ).toBe(
		'not_found'
	);
	expect( readdirSync( join( settings.dataFolder, 'sites' ) ) ).toEqual( [
		expect.stringMatching( /^[0-9a-f]{32}$/ ),
	] );

	const [ file ] = filesHolding( settings.dataFolder, 'one,two,three' );
	await sweep( settings );
	expect( await site.call( 'GET', `/uploads/${ id }` ) ).toMatchObject( {
		bytes: 13,
	} );
	utimesSync( dirname( file ), 0, 0 );
	await sweep( settings );
	expect( filesHolding( settings.dataFolder, 'three' ) ).toEqual( [] );
} );

test( 'a preview says what is kept and dropped, and too little data starts no job', async () => {
	const site = ( await startServer( scratchSettings() ) ).as( 'daily' );
	const previewOf = async ( id ) => {
		expect(
			await site.call( 'POST', `/uploads/${ id }/preview`, {} )
		).toMatchObject( { preview: { state: 'running' } } );
		return until( async () => {
			const { preview } = await site.call( 'GET', `/uploads/${ id }` );
			return preview.state !== 'running' && preview;
		} );
	};
	const post = {
		...STORY,
		body: `${ STORY.body } Librarians said that they had not been consulted, and readers plan to march on the town hall at the weekend.`,
	};
	const posts = await site.upload( jsonLines( post, post ) );
	expect( await previewOf( posts ) ).toMatchObject( {
		state: 'done',
		data: {
			read: 2,
			kept: 1,
			dropped: [ { reason: 'duplicate', count: 1 } ],
		},
	} );
	expect(
		codeOf( await site.call( 'POST', '/jobs', { posts, minutes: 1 } ) )
	).toBe( 'too_little_data' );
	expect( await previewOf( await site.upload( '[{}]' ) ) ).toMatchObject( {
		state: 'failed',
		error: { message: expect.stringContaining( 'one JSON list' ) },
	} );
} );
