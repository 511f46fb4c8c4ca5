import { dirname } from 'node:path';
import { expect } from '@playwright/test';
import AdmZip from 'adm-zip';
import { run } from '../../site/process/child.ts';
import { test } from '../fixtures/test.ts';

test( 'the zip has its readme and licence, and no sources or tests', ( {
	release,
} ) => {
	const names = new AdmZip( release.zip )
		.getEntries()
		.map( ( { entryName } ) => entryName );
	expect(
		[
			...new Set(
				names.map( ( name ) => name.split( '/', 2 ).join( '/' ) )
			),
		].sort()
	).toEqual(
		[
			'LICENSE',
			'autoload.php',
			'build',
			'honest-headlines.php',
			'includes',
			'languages',
			'readme.txt',
			'uninstall.php',
		].map( ( name ) => `honest-headlines/${ name }` )
	);
} );

test( 'the checksums hold', async ( { release } ) => {
	const program = process.platform === 'darwin' ? 'shasum' : 'sha256sum';
	const output = await run( [ program, '--check', release.checksums ], {
		cwd: dirname( release.checksums ),
	} );
	expect( output.match( /: OK$/gm ) ).toHaveLength( 2 );
} );
