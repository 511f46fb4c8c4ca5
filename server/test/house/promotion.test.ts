import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Site } from '../../src/house/sites.ts';
import { jsonLines, runCli } from '../fixtures/cli.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { appealFile, gaining, houseFolder } from './models.ts';
import { STORY, give, scratchSettings, startServer } from './server.ts';

const codeOf = ( answer ) => answer.error?.code;

test( 'a promotion reaches every server at once, for its own site only, and rolls back step by step', async () => {
	const settings = scratchSettings();
	const [ one, two ] = [
		await startServer( settings ),
		await startServer( settings ),
	];
	const [ admin, editor ] = [ one.as( 'daily' ), two.as( 'daily' ) ];
	await give( settings, 'daily', 'house-a', appealFile( 99 ) );
	await give( settings, 'daily', 'house-b', appealFile( -99 ) );
	const before = await editor.check();
	expect( before.model ).toBe( 'default' );

	await admin.promote( 'house-a', { by: 'admin' } );
	expect( await editor.check() ).toMatchObject( {
		model: 'house-a',
		appeal: 1,
	} );
	expect( await admin.promote( 'house-b' ) ).toMatchObject( {
		live: 'house-b',
		previous: 'house-a',
	} );
	expect( await editor.check() ).toMatchObject( {
		model: 'house-b',
		appeal: 0,
	} );
	expect( await editor.check( { only: 'numbers' } ) ).toMatchObject( {
		model: 'house-b',
	} );
	expect( await two.as( 'weekly' ).check() ).toEqual( before );
	expect( await editor.check( { site: { name: 'daily' } } ) ).toEqual(
		before
	);
	expect( codeOf( await one.as( 'weekly' ).promote( 'house-a' ) ) ).toBe(
		'not_found'
	);

	const back = ( from ) =>
		admin.call( 'POST', '/rollback', { from, by: 'desk' } );
	expect( await back( 'house-b' ) ).toMatchObject( {
		live: 'house-a',
		previous: 'default',
	} );
	expect( codeOf( await back( 'house-b' ) ) ).toBe( 'conflict' );
	expect( await editor.check() ).toMatchObject( {
		model: 'house-a',
		appeal: 1,
	} );
	const { changes } = await back( 'house-a' );
	expect( await editor.check() ).toEqual( before );
	expect( codeOf( await back() ) ).toBe( 'conflict' );
	expect(
		changes.map( ( { action, model } ) => `${ action } ${ model }` )
	).toEqual( [
		'rollback default',
		'rollback house-a',
		'promote house-b',
		'promote house-a',
	] );
	expect(
		( await admin.call( 'GET', '/models/house-a' ) ).promotions
	).toEqual( [ { by: 'admin', at: changes[ 3 ].at, override: false } ] );
} );

test( 'a less faithful model needs an override, and so does one that was only compared with it', async () => {
	const settings = scratchSettings();
	const site = ( await startServer( settings ) ).as( 'daily' );
	await give( settings, 'daily', 'house-a', undefined, {
		lessFaithful: true,
	} );
	await give( settings, 'daily', 'house-b', undefined, {
		against: 'house-a',
	} );
	expect( codeOf( await site.promote( 'house-a' ) ) ).toBe( 'less_faithful' );
	expect( codeOf( await site.promote( 'house-b' ) ) ).toBe( 'less_faithful' );
	const { models } = await site.promote( 'house-a', { override: true } );
	expect( models[ 1 ].promotions ).toMatchObject( [ { override: true } ] );
	expect( await site.promote( 'house-b' ) ).toMatchObject( {
		live: 'house-b',
	} );
} );

test( 'the live model cannot be deleted, and a rollback passes over one that was', async () => {
	const settings = scratchSettings();
	const site = ( await startServer( settings ) ).as( 'daily' );
	for ( const id of [ 'house-a', 'house-b' ] ) {
		await give( settings, 'daily', id );
		await site.promote( id );
	}
	expect( codeOf( await site.call( 'DELETE', '/models/house-b' ) ) ).toBe(
		'conflict'
	);
	expect( codeOf( await site.call( 'DELETE', '/models/..%2Fmodels' ) ) ).toBe(
		'not_found'
	);
	expect( await site.call( 'DELETE', '/models/house-a' ) ).toMatchObject( {
		previous: 'default',
		models: [ { id: 'house-b' } ],
	} );
} );

test( 'a damaged model is not promoted; one that is damaged while live gives way, and says so', async () => {
	const settings = scratchSettings();
	const site = ( await startServer( settings ) ).as( 'daily' );
	const fileOf = ( id ) =>
		join(
			new Site( settings.dataFolder, 'daily' ).find( id ),
			'appeal/weights.json'
		);
	await give( settings, 'daily', 'house-a' );
	await give( settings, 'daily', 'house-b' );
	await site.promote( 'house-a' );
	writeFileSync( fileOf( 'house-b' ), '{}' );
	expect( ( await site.promote( 'house-b' ) ).error.message ).toMatch(
		/does not match the checksum/
	);
	expect( await site.check() ).toMatchObject( { model: 'house-a' } );

	rmSync( fileOf( 'house-a' ) );
	const log = vi.spyOn( console, 'error' ).mockImplementation( () => {} );
	const restarted = ( await startServer( settings ) ).as( 'daily' );
	expect( await restarted.check() ).toMatchObject( { model: 'default' } );
	expect( ( await restarted.call( 'GET', '' ) ).problem ).toMatch(
		/weights.json is missing/
	);
	expect( log ).toHaveBeenCalledWith(
		expect.stringMatching( /default answers in its place/ )
	);
	log.mockRestore();
	const overview = await restarted.call( 'POST', '/rollback' );
	expect( [ overview.live, overview.problem ] ).toEqual( [
		'default',
		undefined,
	] );
} );

test( 'a server’s own model serves the sites that have none', async () => {
	const server = await startServer( scratchSettings(), {
		model: houseFolder( 'house-all' ),
	} );
	expect( await server.as( 'weekly' ).check() ).toMatchObject( {
		model: 'house-all',
	} );
} );

test( 'the command line exports, imports and promotes a model, and checks with it', async () => {
	const env = {
		HONEST_HEADLINES_DATA: scratchFolder(),
		HONEST_HEADLINES_CACHE: scratchFolder(),
	};
	const run = async ( args, input = '' ) => {
		const result = await runCli( args, { env, input } );
		expect( result ).toMatchObject( { status: 0 } );
		return result;
	};
	const file = join( scratchFolder(), 'model.tar.gz' );
	await run( [ 'house', 'export', houseFolder( 'house-a' ), file ] );
	expect(
		( await run( [ 'house', 'import', file, '--site=daily' ] ) ).stdout
	).toBe( 'house-a\n' );
	await run( [ 'house', 'promote', 'house-a', '--site=daily' ] );
	expect( ( await run( [ 'house', 'list' ] ) ).stdout ).toMatch(
		/^Site "daily": house-a is live/
	);
	const modelsOf = async ( flag ) => {
		const lines = jsonLines( STORY, { ...STORY, site: 'weekly' } );
		const result = await run(
			[ 'check', '-', '--json', '--only=numbers', flag ],
			lines
		);
		return result.lines().map( ( { model } ) => model );
	};
	expect( await modelsOf( '--site=daily' ) ).toEqual( [
		'house-a',
		'default',
	] );
	expect( await modelsOf( `--model=${ houseFolder( 'house-b' ) }` ) ).toEqual(
		[ 'house-b', 'house-b' ]
	);
	expect(
		(
			await run(
				[ 'check', '-', '--only=numbers', '--site=daily' ],
				jsonLines( STORY )
			)
		).stdout
	).toContain( 'House model: house-a' );
} );

test( 'a full disk stops a promotion, says so, and leaves no trace of it', async () => {
	const settings = scratchSettings();
	const site = ( await startServer( settings ) ).as( 'daily' );
	await give( settings, 'daily', 'house-a' );
	await give( settings, 'daily', 'house-b' );
	const before = await site.promote( 'house-a' );
	const save = vi.spyOn( Site.prototype, 'save' ).mockImplementation( () => {
		throw new Error( 'ENOSPC: no space left on device, write' );
	} );
	const answer = await site.promote( 'house-b' );
	save.mockRestore();
	expect( codeOf( answer ) ).toBe( 'disk_full' );
	expect( await site.call( 'GET', '' ) ).toEqual( before );
	expect( await site.check() ).toMatchObject( { model: 'house-a' } );
} );

test( 'a model that was never compared with the live one is judged by both reports', async () => {
	const settings = scratchSettings();
	const site = ( await startServer( settings ) ).as( 'daily' );
	const refusalOf = async ( id ) => ( await site.promote( id ) ).error;
	await give( settings, 'daily', 'house-a', undefined, gaining( 6 ) );
	await give( settings, 'daily', 'house-b', undefined, gaining( 1 ) );
	await give( settings, 'daily', 'house-c', undefined, {
		...gaining( 5 ),
		against: 'house-b',
	} );
	await give( settings, 'daily', 'house-d', undefined, {
		against: 'house-deleted',
	} );
	expect( await refusalOf( 'house-d' ) ).toEqual( {
		code: 'less_faithful',
		message: expect.stringContaining( 'No reports link' ),
	} );
	expect( await refusalOf( 'house-a' ) ).toBeUndefined();
	expect( ( await refusalOf( 'house-b' ) ).message ).toMatch(
		/5 points less faithful than house-a/
	);
	expect( await refusalOf( 'house-c' ) ).toBeUndefined();
	expect( ( await refusalOf( 'house-b' ) ).message ).toMatch(
		/5 points less faithful than house-c/
	);
	expect( await refusalOf( 'default' ) ).toBeUndefined();
} );

test.each( [
	[ 'appeal/weights.json', 1 ],
	[ 'card.json', 0 ],
] )( 'adding a live model again repairs its %s', async ( path, promotions ) => {
	const settings = scratchSettings();
	await give( settings, 'daily', 'house-a', appealFile( 99 ) );
	await ( await startServer( settings ) ).as( 'daily' ).promote( 'house-a' );
	writeFileSync(
		join(
			new Site( settings.dataFolder, 'daily' ).find( 'house-a' ),
			path
		),
		'{'
	);
	const card = await give( settings, 'daily', 'house-a', appealFile( 99 ) );
	expect( card.promotions ).toHaveLength( promotions );
	expect(
		await ( await startServer( settings ) ).as( 'daily' ).check()
	).toMatchObject( { model: 'house-a', appeal: 1 } );
} );

test( 'a model that beat the one given to `serve --model` needs no override', async () => {
	const settings = scratchSettings();
	const model = houseFolder( 'house-served' );
	const site = ( await startServer( settings, { model } ) ).as( 'daily' );
	await give( settings, 'daily', 'house-a', undefined, {
		against: 'house-served',
	} );
	expect( await site.promote( 'house-a' ) ).toMatchObject( {
		live: 'house-a',
	} );
} );
