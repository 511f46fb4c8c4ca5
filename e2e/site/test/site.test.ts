import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { connectSite } from '../connect-site.ts';
import { findCore, sourcesForTests } from '../core/core.ts';
import { inProject } from '../paths.ts';
import { run } from '../process/child.ts';
import { loginLink, startSite, type Site } from '../site.ts';

vi.setConfig( { testTimeout: 300_000, hookTimeout: 600_000 } );

let dir: string;
let site: Site;

async function start( options = {} ) {
	return startSite( {
		version: '7.1',
		dir,
		server: { url: '', token: 'first' },
		// A folder, whatever it first came from.
		sources: [ await findCore( '7.1', sourcesForTests() ) ],
		...options,
	} );
}

function inWordPress( php: string ) {
	return run( [ 'php', '-r', `require 'wp-load.php'; ${ php }` ], {
		cwd: join( dir, 'wordpress' ),
	} );
}

beforeAll( async () => {
	dir = await mkdtemp( join( tmpdir(), 'site test 站 ' ) );
	site = await start();
} );

afterAll( async () => {
	await site?.stop();
	await rm( dir, { recursive: true } );
} );

test( 'the drafts are stored exactly as written', async () => {
	expect( site.drafts ).toHaveLength( 4 );
	for ( const { id, slug } of site.drafts ) {
		const file = inProject( 'e2e/site/drafts', `${ slug }.html` );
		expect(
			await inWordPress( `echo get_post( ${ id } )->post_content;` )
		).toBe( ( await readFile( file, 'utf8' ) ).trim() );
	}
} );

test( 'the link logs in and opens the draft, and only with its key', async () => {
	const open = ( key: string ) =>
		fetch( loginLink( { ...site, key }, 4 ), { redirect: 'manual' } );
	const { headers } = await open( site.key );
	expect( headers.get( 'location' ) ).toContain( 'post.php?post=4&' );
	expect( headers.get( 'set-cookie' ) ).toContain( 'wordpress_logged_in' );
	expect( ( await open( 'wrong' ) ).status ).toBe( 403 );
} );

test( 'setting the site up needs its key', async () => {
	await expect(
		connectSite( { ...site, key: 'wrong' }, { url: '', token: '' } )
	).rejects.toThrow( 'HTTP 403' );
} );

test( 'one folder serves one site at a time', async () => {
	await expect( start() ).rejects.toThrow( 'already running' );
} );

test( 'a restart keeps posts and log-ins, seeds nothing again, and reconnects', async () => {
	const [ edited, deleted, ...rest ] = site.drafts;
	await inWordPress(
		`wp_update_post( array( 'ID' => ${ edited.id }, 'post_title' => 'Mine' ) ); wp_delete_post( ${ deleted.id }, true );`
	);
	const before = site;
	await before.stop();
	await expect( fetch( before.url ) ).rejects.toThrow();

	site = await start( { server: { url: '', token: 'second' } } );
	expect( site.drafts ).toEqual( [ { ...edited, title: 'Mine' }, ...rest ] );
	expect( site.admin ).toEqual( before.admin );
	expect(
		await inWordPress(
			'echo ( new HonestHeadlines\\Settings() )->token();'
		)
	).toBe( 'second' );
	expect( existsSync( inProject( 'plugin/honest-headlines.php' ) ) ).toBe(
		true
	);
} );

test( 'an installation that was cut short is made again', async () => {
	await site.stop();
	for ( const name of [ 'data/installed', 'wordpress/.release' ] ) {
		await rm( join( dir, name ) );
	}
	for ( const name of [ 'data/wordpress.sqlite', 'wordpress/wp-load.php' ] ) {
		await writeFile( join( dir, name ), 'half' );
	}
	site = await start();
	expect( site.drafts ).toHaveLength( 4 );
} );
