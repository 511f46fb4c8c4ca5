/** Usage: npm run release [-- FOLDER] */
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { inProject } from '../site/paths.ts';
import { runTask } from '../tasks/run-task.ts';
import { buildRelease } from './release.ts';

function described( file: string ): string {
	return `${ file } (${ ( statSync( file ).size / 1e6 ).toFixed( 1 ) } MB)`;
}

await runTask( async ( signal ) => {
	const [ folder = inProject( 'dist' ), ...others ] = parseArgs( {
		allowPositionals: true,
	} ).positionals;
	if ( others.length ) {
		throw new Error(
			'Name one folder for the release, or none for dist/.'
		);
	}
	const { zip, tarball, checksums, kilobytes } = await buildRelease(
		resolve( folder ),
		signal
	);
	console.log(
		[
			`Plugin     ${ described( zip ) }`,
			`Server     ${ described( tarball ) }`,
			`Checksums  ${ checksums }`,
			`The editor’s script weighs ${ kilobytes.toFixed(
				1
			) } kB gzipped.`,
		].join( '\n' )
	);
	return 0;
} );
