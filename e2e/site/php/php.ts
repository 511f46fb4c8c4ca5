import type { Layout } from '../layout.ts';
import type { Child } from '../process/child.ts';
import { SITE_EXTENSIONS, hasPhpWith, startNativePhp } from './native.ts';
import { startPlayground } from './playground.ts';

/** Serves a site with this machine's PHP if it can run WordPress, and with Playground otherwise. */
export async function startPhp(
	layout: Layout,
	port: number,
	signal?: AbortSignal
): Promise< Child > {
	const setting = process.env.HONEST_HEADLINES_PHP;
	if ( setting && setting !== 'playground' ) {
		throw new Error(
			`HONEST_HEADLINES_PHP is "${ setting }". Set it to "playground", or leave it unset.`
		);
	}
	if ( ! setting ) {
		if ( await hasPhpWith( SITE_EXTENSIONS ) ) {
			return startNativePhp( layout, port, signal );
		}
		console.error(
			`Using WordPress Playground. PHP 7.4 or later, with ${ SITE_EXTENSIONS.join(
				', '
			) }, would be much faster.`
		);
	}
	return startPlayground( layout, port, signal );
}
