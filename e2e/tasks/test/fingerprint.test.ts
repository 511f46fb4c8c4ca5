import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../server/test/fixtures/scratch.ts';
import { fingerprint } from '../fingerprint.ts';

test( 'an edit, a new name and a deletion each call for a build, and saving the same text does not', () => {
	const root = scratchFolder();
	const [ file, renamed ] = [ 'a.ts', 'b.ts' ].map( ( name ) =>
		join( root, 'src', 'deep', name )
	);
	mkdirSync( join( root, 'src', 'deep' ), { recursive: true } );
	const prints = [
		() => writeFileSync( file, 'one' ),
		() => writeFileSync( file, 'one' ),
		() => writeFileSync( file, 'two' ),
		() => renameSync( file, renamed ),
		() => rmSync( renamed ),
	].map( ( change ) => {
		change();
		return fingerprint( root, [ 'src', 'not-built-yet' ] );
	} );
	expect( prints[ 1 ] ).toBe( prints[ 0 ] );
	expect( new Set( prints ).size ).toBe( 4 );
} );
