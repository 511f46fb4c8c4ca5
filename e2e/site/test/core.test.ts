import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { findCore } from '../core/core.ts';
import { releaseIn } from '../core/version.ts';

let scratch: string;

beforeEach( async () => {
	scratch = await mkdtemp( join( tmpdir(), 'core test ' ) );
	vi.stubEnv( 'HONEST_HEADLINES_CACHE', scratch );
	return () => rm( scratch, { recursive: true } );
} );

function zipOf( release: string ) {
	const zip = new AdmZip();
	zip.addFile(
		'wordpress/wp-includes/version.php',
		Buffer.from( `<?php\n$wp_version = '${ release }';\n` )
	);
	return zip;
}

/** A download site that gives these answers in turn. */
async function mirror( ...answers: ( ( res: ServerResponse ) => void )[] ) {
	const paths = [];
	const server = createServer( ( req, res ) => {
		answers[ paths.push( req.url ) - 1 ]( res );
	} ).listen( 0, '127.0.0.1' );
	await once( server, 'listening' );
	onTestFinished( () => server.close().closeAllConnections() );
	const { port } = server.address();
	return { source: `http://127.0.0.1:${ port }/wp-{version}.zip`, paths };
}

const whole = ( release: string ) => ( res: ServerResponse ) =>
	res.end( zipOf( release ).toBuffer() );

test( 'a release is downloaded once', async () => {
	const { source, paths } = await mirror( whole( '7.1.2' ) );
	const folder = await findCore( '7.1', [ source ] );
	expect( await releaseIn( folder ) ).toBe( '7.1.2' );
	expect( await findCore( '7.1', [ source ] ) ).toBe( folder );
	expect( paths ).toEqual( [ '/wp-7.1.zip' ] );
} );

test( 'two runs may download at once', async () => {
	const { source } = await mirror( whole( '7.1' ), whole( '7.1' ) );
	await Promise.all( [
		findCore( '7.1', [ source ] ),
		findCore( '7.1', [ source ] ),
	] );
	expect( await readdir( join( scratch, 'site' ) ) ).toEqual( [
		'wordpress-7.1',
	] );
} );

test.each( [
	[ 'an error page', ( res ) => res.writeHead( 404 ).end() ],
	[ 'a page that is no zip', ( res ) => res.end( '<html>' ) ],
	[ 'a cut download', ( res ) => res.write( 'PK', () => res.destroy() ) ],
	[ 'another version', whole( '7.10' ) ],
] )( '%s does not spoil the next run', async ( _, bad ) => {
	const { source } = await mirror( bad, whole( '7.1' ) );
	await expect( findCore( '7.1', [ source ] ) ).rejects.toThrow(
		'set HONEST_HEADLINES_WORDPRESS'
	);
	expect( await readdir( join( scratch, 'site' ) ) ).toEqual( [] );
	expect( await releaseIn( await findCore( '7.1', [ source ] ) ) ).toBe(
		'7.1'
	);
} );

test( 'an interrupted download does not go on to the next source', async () => {
	const controller = new AbortController();
	const { source, paths } = await mirror( () => controller.abort() );
	await expect(
		findCore( '7.1', [ source, source ], controller.signal )
	).rejects.toThrow( 'aborted' );
	expect( paths ).toHaveLength( 1 );
} );

test( 'the setting lists sources, and a folder may follow one that fails', async () => {
	zipOf( '6.8.3' ).extractAllTo( join( scratch, '6.8' ) );
	const { source } = await mirror( ( res ) => res.writeHead( 503 ).end() );
	vi.stubEnv(
		'HONEST_HEADLINES_WORDPRESS',
		`${ source }, ${ join( scratch, '{version}', 'wordpress' ) }`
	);
	expect( await findCore( '6.8' ) ).toBe(
		join( scratch, '6.8', 'wordpress' )
	);
} );

test( 'a wrong folder is refused with the reason', async () => {
	zipOf( '6.8.3' ).extractAllTo( scratch );
	await expect(
		findCore( '7.1', [ scratch, join( scratch, 'wordpress' ) ] )
	).rejects.toThrow( /does not hold WordPress.*\n.*6\.8\.3, not 7\.1/ );
} );
