import { rm } from 'node:fs/promises';
import { messageOf } from '../../server/src/contract/failure.ts';
import { sourcesForTests } from '../site/core/core.ts';
import type { WordPressVersion } from '../site/core/version.ts';
import { layoutOf } from '../site/layout.ts';
import { startMariaDb } from '../site/mariadb.ts';
import { inProject } from '../site/paths.ts';
import { run } from '../site/process/child.ts';
import { startSite } from '../site/site.ts';

export interface PhpunitRun {
	version: WordPressVersion;
	database: 'SQLite' | 'MariaDB';
	/** A test suite of phpunit.xml. `network` gets a multisite network. */
	suite: 'site' | 'network';
}

// The lanes run side by side. Runs on one version share a folder, so they share a lane.
const LANES: PhpunitRun[][] = [
	[
		{ version: '6.8', database: 'SQLite', suite: 'site' },
		{ version: '6.8', database: 'MariaDB', suite: 'network' },
	],
	[
		{ version: '7.1', database: 'MariaDB', suite: 'site' },
		{ version: '7.1', database: 'SQLite', suite: 'network' },
	],
];

/** The tests load a new site into their own process, and call it over HTTP where they must see a page or a stream. */
export async function runPhpunit(
	{ version, database, suite }: PhpunitRun,
	signal: AbortSignal,
	dir = inProject( '.local', 'phpunit', version ),
	options: string[] = []
): Promise< string > {
	const { wordpress, data } = layoutOf( dir );
	await rm( data, { recursive: true, force: true } );
	const mariadb =
		database === 'MariaDB' ? await startMariaDb( signal ) : undefined;
	try {
		const site = await startSite( {
			version,
			dir,
			// Each test connects the plugin to a stand-in of its own.
			server: { url: '', token: '' },
			sources: sourcesForTests(),
			mariadbSocket: mariadb?.socket,
			isNetwork: suite === 'network',
			signal,
		} );
		return await run( [ 'phpunit', `--testsuite=${ suite }`, ...options ], {
			cwd: inProject( 'plugin', 'tests' ),
			env: { HONEST_HEADLINES_TEST_SITE: wordpress },
			signal,
		} ).finally( site.stop );
	} finally {
		await mariadb?.stop();
	}
}

/** Every run is made, even after one has failed. */
export async function runAllPhpunit(
	signal: AbortSignal,
	write: ( text: string ) => void
): Promise< void > {
	const failed: string[] = [];
	async function runLane( lane: PhpunitRun[] ): Promise< void > {
		for ( const one of lane ) {
			const label = `WordPress ${ one.version } ${ one.suite } on ${ one.database }`;
			const output = await runPhpunit( one, signal ).catch( ( error ) => {
				failed.push( label );
				return messageOf( error );
			} );
			signal.throwIfAborted();
			write( `\n-- ${ label }\n${ output }\n` );
		}
	}
	await Promise.allSettled( LANES.map( runLane ) );
	signal.throwIfAborted();
	if ( failed.length > 0 ) {
		throw new Error( `PHPUnit failed: ${ failed.join( '; ' ) }.` );
	}
}
