import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hold } from '../../server/src/training/lock.ts';
import { inProject } from '../site/paths.ts';
import { run } from '../site/process/child.ts';
import { npm } from '../site/process/npm.ts';
import { fingerprint } from './fingerprint.ts';

// The scripts import the server's contract and messages.
const SOURCES = [
	'plugin/src',
	'plugin/webpack.config.js',
	'server/src',
	'e2e/translations',
	'package.json',
	'package-lock.json',
];
const OUTPUTS = [ 'plugin/build', 'plugin/languages' ];

/** A build that is up to date is left alone, since a site in another test may be serving it. */
export async function buildPlugin( signal?: AbortSignal ): Promise< void > {
	console.error( 'Building the plugin…' );
	const folder = inProject( '.local', 'build' );
	await mkdir( folder, { recursive: true } );
	const release = await hold( folder, Infinity, signal );
	try {
		const stamp = join( folder, 'fingerprint' );
		const sources = fingerprint( inProject(), SOURCES );
		const state = (): string =>
			`${ sources } ${ fingerprint( inProject(), OUTPUTS ) }`;
		if (
			( await readFile( stamp, 'utf8' ).catch( () => '' ) ) !== state()
		) {
			await run( npm( 'run', '--silent', 'build:plugin' ), {
				cwd: inProject(),
				signal,
			} );
			await writeFile( stamp, state() );
		}
	} finally {
		await release();
	}
}
