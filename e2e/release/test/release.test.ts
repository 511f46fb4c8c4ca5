import { randomBytes } from 'node:crypto';
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import AdmZip from 'adm-zip';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../server/test/fixtures/scratch.ts';
import { inProject } from '../../site/paths.ts';
import { zipPlugin } from '../plugin-zip.ts';
import { editorKilobytes } from '../script-size.ts';
import { versionIn } from '../version.ts';

function projectOf( files ) {
	const project = scratchFolder();
	for ( const [ name, content ] of Object.entries( files ) ) {
		mkdirSync( dirname( join( project, name ) ), { recursive: true } );
		writeFileSync( join( project, name ), content );
	}
	return project;
}

test( 'the package, the plugin and its readme state one version', () => {
	expect( versionIn( inProject() ) ).toMatch( /^\d+\.\d+\.\d+/ );
} );

test( 'a version that was raised in one file alone stops the release', () => {
	const project = projectOf( {
		'package.json': '{\n\t"version": "0.2.0"\n}',
		'plugin/honest-headlines.php': '/**\r\n * Version:  0.1.0\r\n */',
		'plugin/readme.txt': 'Tested up to: 7.1',
	} );
	expect( () => versionIn( project ) ).toThrow(
		'package.json: 0.2.0\n- plugin/honest-headlines.php: 0.1.0\n- plugin/readme.txt: none'
	);
} );

test( 'the zip leaves out stray files, and is the same whenever its files were written', () => {
	const shipped = [
		'build/editor.js',
		'includes/desk/class-desk.php',
		'readme.txt',
	];
	const stray = [
		'.env',
		'build/editor.js.map',
		'includes/class-desk.php.orig',
		'src/index.ts',
		'tests/bootstrap.php',
	];
	const project = projectOf( {
		LICENSE: 'GPL',
		...Object.fromEntries(
			[ ...shipped, ...stray ].map( ( name ) => [
				`plugin/${ name }`,
				name,
			] )
		),
	} );
	const zip = zipPlugin( project );
	expect(
		new AdmZip( zip )
			.getEntries()
			.map( ( { entryName } ) => entryName )
			.sort()
	).toEqual(
		[ 'LICENSE', ...shipped ].map(
			( name ) => `honest-headlines/${ name }`
		)
	);
	utimesSync( join( project, 'LICENSE' ), 0, 0 );
	expect( zipPlugin( project ) ).toEqual( zip );
} );

test( 'the editor’s script is weighed gzipped, and 60 kB stops the release', () => {
	const project = projectOf( {
		'light.js': 'a'.repeat( 200_000 ),
		'heavy.js': randomBytes( 61_000 ),
	} );
	expect( editorKilobytes( join( project, 'light.js' ) ) ).toBeLessThan( 1 );
	expect( () => editorKilobytes( join( project, 'heavy.js' ) ) ).toThrow(
		/weighs 61\.\d kB gzipped/
	);
} );
