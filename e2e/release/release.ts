import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { inProject } from '../site/paths.ts';
import { run } from '../site/process/child.ts';
import { npm } from '../site/process/npm.ts';
import { buildPlugin } from '../tasks/build-plugin.ts';
import { zipPlugin } from './plugin-zip.ts';
import { editorKilobytes } from './script-size.ts';
import { versionIn } from './version.ts';

export interface Release {
	version: string;
	zip: string;
	tarball: string;
	checksums: string;
	/** The editor's script, gzipped. */
	kilobytes: number;
}

/** As sha256sum writes it, and checks it. */
function checksumLine( file: string ): string {
	const hash = createHash( 'sha256' ).update( readFileSync( file ) );
	return `${ hash.digest( 'hex' ) }  ${ basename( file ) }\n`;
}

export async function buildRelease(
	folder: string,
	signal?: AbortSignal
): Promise< Release > {
	const version = versionIn( inProject() );
	await mkdir( folder, { recursive: true } );

	await buildPlugin( signal );
	const kilobytes = editorKilobytes(
		inProject( 'plugin', 'build', 'editor.js' )
	);

	console.error( 'Packing the server…' );
	await run(
		npm(
			'pack',
			'--ignore-scripts=false',
			'--loglevel=error',
			`--pack-destination=${ folder }`
		),
		{
			cwd: inProject(),
			signal,
		}
	);
	const tarball = join( folder, `honest-headlines-${ version }.tgz` );

	const zip = join( folder, `honest-headlines-${ version }.zip` );
	await writeFile( zip, zipPlugin( inProject() ) );

	const checksums = join( folder, 'SHA256SUMS' );
	await writeFile(
		checksums,
		[ zip, tarball ].map( checksumLine ).join( '' )
	);
	return { version, zip, tarball, checksums, kilobytes };
}
