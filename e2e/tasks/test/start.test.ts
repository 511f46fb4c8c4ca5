import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { findCore, sourcesForTests } from '../../site/core/core.ts';
import { inCache, inProject } from '../../site/paths.ts';
import { requirePort } from '../../site/process/listening.ts';
import { findSqliteDriver } from '../../site/sqlite-driver.ts';

const PATIENCE = 300_000;
vi.setConfig( { testTimeout: PATIENCE, hookTimeout: 600_000 } );

let env: Record< string, string >;

// An empty cache and an empty hub: the models cannot be fetched, which also keeps these tests light.
beforeAll( async () => {
	const scratch = await mkdtemp( join( tmpdir(), 'start test ' ) );
	const driver = await findSqliteDriver();
	await cp( driver, join( scratch, relative( inCache(), driver ) ), {
		recursive: true,
	} );
	env = {
		HONEST_HEADLINES_CACHE: scratch,
		HONEST_HEADLINES_CONFIG: scratch,
		HONEST_HEADLINES_HUB: scratch,
		HONEST_HEADLINES_DEMO_DIR: join( scratch, 'demo' ),
		HONEST_HEADLINES_WORDPRESS: await findCore( '7.1', sourcesForTests() ),
	};
	return () => rm( scratch, { recursive: true } );
} );

function liveProcesses() {
	return execFileSync( 'ps', [ '-A', '-o', 'pid=,ppid=,stat=,args=' ] )
		.toString()
		.trim()
		.split( '\n' )
		.map( ( line ) => line.trim().split( /\s+/ ) )
		.filter( ( [ , , state ] ) => ! state.startsWith( 'Z' ) )
		.map( ( [ pid, parent, , ...args ] ) => ( {
			pid: Number( pid ),
			parent: Number( parent ),
			args,
		} ) );
}

function descendantsOf( root: number, all = liveProcesses() ) {
	return all
		.filter( ( { parent } ) => parent === root )
		.flatMap( ( child ) => [ child, ...descendantsOf( child.pid, all ) ] );
}

async function expectGone( processes: { pid: number }[] ) {
	expect( processes ).not.toEqual( [] );
	const remaining = () =>
		liveProcesses().filter( ( live ) =>
			processes.some( ( { pid } ) => pid === live.pid )
		);
	await expect.poll( remaining, { timeout: 30_000 } ).toEqual( [] );
}

async function npmStart() {
	const child = spawn( 'npm', [ 'start' ], {
		cwd: inProject(),
		detached: true,
		env: {
			...process.env,
			...env,
			HONEST_HEADLINES_DEMO_PORT: `${ await requirePort() }`,
			HONEST_HEADLINES_DEMO_SERVER_PORT: `${ await requirePort() }`,
		},
	} );
	onTestFinished( () => void child.kill( 'SIGKILL' ) );
	let output = '';
	child.stdout.on( 'data', ( text ) => ( output += text ) );
	child.stderr.on( 'data', ( text ) => ( output += text ) );
	const ended = once( child, 'close' ).then( ( [ status ] ) => status );
	async function prints( text: string ) {
		await vi.waitUntil(
			() => output.includes( text ) || child.stderr.closed,
			PATIENCE
		);
		expect( output ).toContain( text );
		return output;
	}
	return { pid: child.pid, ended, prints };
}

/** Opens the printed link, and calls one of the plugin's routes as a screen would. */
async function callThrough( link: string, route: string, input?: object ) {
	const login = await fetch( link, { redirect: 'manual' } );
	const cookie = login.headers
		.getSetCookie()
		.map( ( line ) => line.split( ';' )[ 0 ] )
		.join( '; ' );
	const nonce = await fetch(
		new URL( '/wp-admin/admin-ajax.php?action=rest-nonce', link ),
		{ headers: { cookie } }
	);
	const response = await fetch(
		new URL( `/?rest_route=/honest-headlines/v1/${ route }`, link ),
		{
			method: input ? 'POST' : 'GET',
			headers: {
				cookie,
				'X-WP-Nonce': await nonce.text(),
				'Content-Type': 'application/json',
			},
			body: JSON.stringify( input ),
		}
	);
	return response.json();
}

test( 'the demo checks numbers without its models, runs once, and ends cleanly on Ctrl-C', async () => {
	const demo = await npmStart();
	const output = await demo.prints( 'Press Ctrl-C' );
	expect( output ).toContain( 'The models could not be fetched' );
	const [ link ] = /http\S+demo-login\S+/.exec( output );
	expect(
		await callThrough( link, 'check', {
			post_id: new URL( link ).searchParams.get( 'post' ),
			headline: 'Council to close 41 libraries',
			body: 'The council will close 14 of its libraries next spring.',
		} )
	).toMatchObject( { verdict: 'flagged', numbers: [ { text: '41' } ] } );
	expect( await callThrough( link, 'training' ) ).toMatchObject( {
		live: 'default',
		models: [],
	} );

	const second = await npmStart();
	await second.prints( 'The demo is already running.' );
	expect( await second.ended ).toBe( 1 );

	const processes = descendantsOf( demo.pid );
	// A terminal signals the whole group.
	process.kill( -demo.pid, 'SIGINT' );
	await expectGone( processes );
} );

test.each( [ 'SIGINT', 'SIGTERM', 'SIGHUP' ] )(
	'%s to npm alone, during the start, leaves nothing running',
	async ( signal ) => {
		const demo = await npmStart();
		await demo.prints( 'Building the plugin' );
		const processes = descendantsOf( demo.pid );
		process.kill( demo.pid, signal );
		await expectGone( processes );
		expect( await demo.prints( '' ) ).not.toContain( 'Press Ctrl-C' );
	}
);

test( 'a server that dies is reported, and the site is stopped', async () => {
	const demo = await npmStart();
	await demo.prints( 'Press Ctrl-C' );
	const processes = descendantsOf( demo.pid );
	const server = processes.findLast( ( { args } ) =>
		args.includes( 'serve' )
	);
	process.kill( server.pid, 'SIGKILL' );

	await demo.prints( 'The server stopped' );
	expect( await demo.ended ).toBe( 1 );
	await expectGone( processes );
} );
