import { execFileSync } from 'node:child_process';
import {
	mkdirSync,
	readdirSync,
	rmSync,
	utimesSync,
	writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { Runtime } from '../../src/runtime/runtime.ts';
import { PATIENCE, Seats } from '../../src/runtime/seats.ts';
import { locateModel } from '../../src/runtime/store/prepare.ts';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';
import { noteUse, tidyCache } from '../../src/runtime/store/users.ts';
import { WorkerProcess } from '../../src/runtime/worker-process.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { scratchSettings, until } from './server.ts';

afterEach( () => {
	vi.useRealTimers();
	vi.restoreAllMocks();
} );

// The Chinese generator needs no download, and is run like the others.
test( 'the request of a killed worker is tried again on a new one, once', async () => {
	const runtime = new Runtime( scratchSettings(), {
		whileDownloading: 'refuse',
	} );
	onTestFinished( () => runtime.close() );
	const text = '市议会周二投票决定，明年关闭十四座图书馆，以弥补预算缺口。';
	const compose = () =>
		runtime.compose( {
			sentences: [ { text, start: 0, end: text.length } ],
			maxLength: 30,
		} );
	const state = async () =>
		( await runtime.health() ).models.find(
			( { name } ) => name === 'generator-zh'
		).state;
	expect( await state() ).toBe( 'cached' );
	const expected = await compose();
	expect( JSON.stringify( expected ) ).toContain( '图书馆' );
	expect( await state() ).toBe( 'loaded' );

	const { run } = WorkerProcess.prototype;
	let kills = 0;
	vi.spyOn( WorkerProcess.prototype, 'run' ).mockImplementation( function (
		job,
		...rest
	) {
		if ( job === 'compose' && kills-- > 0 ) {
			const pid = execFileSync( 'pgrep', [
				'-P',
				String( process.pid ),
				'-f',
				'worker/main',
			] );
			process.kill( Number( pid ), 'SIGKILL' );
		}
		return run.call( this, job, ...rest );
	} );
	kills = 1;
	expect( await compose() ).toEqual( expected );
	kills = 3;
	await expect( compose() ).rejects.toMatchObject( {
		code: 'model_failed',
		message: expect.stringContaining( 'SIGKILL' ),
	} );
	expect( kills ).toBe( 1 );
} );

function seatsFor( limit ) {
	vi.useFakeTimers( { toFake: [ 'Date' ] } );
	const seats = new Seats( limit );
	const unloaded = [];
	const [ a, b, c ] = [ 'a', 'b', 'c' ].map( ( name ) => ( {
		isRetired: false,
		unload: () => unloaded.push( name ),
	} ) );
	const use = ( tenant, work = async () => {}, signal = undefined ) =>
		seats.hold( tenant, signal, work );
	const pass = ( ms ) => vi.setSystemTime( Date.now() + ms );
	return { seats, unloaded, a, b, c, use, pass };
}

test( 'the least recently used model makes room, and the latest is never unloaded for being idle', async () => {
	const { seats, unloaded, a, b, c, use, pass } = seatsFor( 2 );
	await use( a );
	await use( b );
	await use( a );
	pass( PATIENCE.pauseMs );
	await use( c );
	seats.sweep();
	expect( unloaded ).toEqual( [ 'b' ] );
	pass( PATIENCE.idleMs );
	seats.sweep();
	expect( seats.tenants ).toEqual( [ c ] );
	c.isRetired = true;
	seats.sweep();
	expect( unloaded ).toEqual( [ 'b', 'a', 'c' ] );
} );

test( 'a busy model finishes its work, but cannot keep another waiting for ever', async () => {
	const { seats, unloaded, a, b, c, use, pass } = seatsFor( 1 );
	const order = [];
	let finish;
	const work = use(
		a,
		() => new Promise( ( resolve ) => ( finish = resolve ) )
	);
	const leaving = new AbortController();
	const left = use( c, undefined, leaving.signal );
	leaving.abort();
	await expect( left ).rejects.toThrow( /abort/ );
	const waiting = [ use( b, async () => order.push( 'b' ) ) ];
	pass( PATIENCE.waitMs );
	// From some moment on, new work for the busy one queues too.
	await until( async () => {
		let hasRun = false;
		waiting[ 1 ] = use( a, async () => ( hasRun = true ) ).then( () =>
			order.push( 'a' )
		);
		await setImmediate();
		return ! hasRun;
	} );
	seats.sweep();
	expect( unloaded ).toEqual( [] );
	finish();
	await Promise.all( [ work, waiting[ 0 ] ] );
	pass( PATIENCE.pauseMs );
	await waiting[ 1 ];
	expect( order.slice( -2 ) ).toEqual( [ 'b', 'a' ] );
	expect( unloaded ).toEqual( [ 'a', 'b' ] );
} );

test( 'merged weights go with the last model that has them', async () => {
	const cache = scratchFolder();
	const origin = join( MODELS_FOLDER, 'generator-en' );
	const make = ( name, age ) => {
		mkdirSync( join( cache, 'models', name ), { recursive: true } );
		utimesSync( join( cache, 'models', name ), age, age );
		return name;
	};
	const twins = [ 1, 2 ].map( () =>
		join( scratchFolder(), 'adapter.safetensors' )
	);
	const [ house ] = twins.map( ( file ) => {
		writeFileSync( file, 'the same weights' );
		const model = locateModel( origin, cache, file );
		noteUse( model );
		return make( basename( model.folder ), 0 );
	} );
	const lasting = [
		'users',
		make( basename( locateModel( origin, cache ).folder ), 0 ),
		make( 'generator-en-1111111111111111', new Date() ),
		make( 'not-ours', 0 ),
	];
	make( 'generator-en-0000000000000000', 0 );
	const left = async () => {
		await tidyCache( cache );
		return new Set( readdirSync( join( cache, 'models' ) ) );
	};
	rmSync( twins[ 0 ] );
	expect( await left() ).toEqual( new Set( [ ...lasting, house ] ) );
	rmSync( twins[ 1 ] );
	expect( await left() ).toEqual( new Set( lasting ) );
} );
