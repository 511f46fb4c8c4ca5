import { rm } from 'node:fs/promises';
import { sourcesForTests } from '../site/core/core.ts';
import type { WordPressVersion } from '../site/core/version.ts';
import { layoutOf } from '../site/layout.ts';
import { inProject } from '../site/paths.ts';
import { run } from '../site/process/child.ts';
import { startSite } from '../site/site.ts';

/** The tests load a new site into their own process, and call it over HTTP where they must see a stream. */
export async function runPhpunit(
	version: WordPressVersion,
	signal: AbortSignal
): Promise< void > {
	const dir = inProject( '.local', 'phpunit', version );
	const { wordpress, data } = layoutOf( dir );
	await rm( data, { recursive: true, force: true } );
	const site = await startSite( {
		version,
		dir,
		// Each test connects the plugin to a stand-in of its own.
		server: { url: '', token: '' },
		sources: sourcesForTests(),
		signal,
	} );
	try {
		await run( [ 'phpunit' ], {
			cwd: inProject( 'plugin', 'tests' ),
			env: { HONEST_HEADLINES_TEST_SITE: wordpress },
			show: true,
			signal,
		} );
	} finally {
		await site.stop();
	}
}
