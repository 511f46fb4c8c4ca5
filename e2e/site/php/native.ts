import { rm, symlink } from 'node:fs/promises';
import type { Layout } from '../layout.ts';
import { inProject } from '../paths.ts';
import { startChild, succeeds, type Child } from '../process/child.ts';
import { LOOPBACK } from '../process/listening.ts';

export const SITE_EXTENSIONS = [ 'pdo_sqlite', 'curl', 'mbstring', 'dom' ];

export function hasPhpWith( extensions: string[] ): Promise< boolean > {
	return succeeds( [
		'php',
		'-r',
		'exit( PHP_VERSION_ID < 70400 ? 1 : count( array_diff( array_slice( $argv, 1 ), array_map( "strtolower", get_loaded_extensions() ) ) ) );',
		...extensions,
	] );
}

export async function startNativePhp(
	{ wordpress, plugin }: Layout,
	port: number,
	signal?: AbortSignal
): Promise< Child > {
	await rm( plugin, { recursive: true, force: true } );
	// A junction needs no special rights on Windows, and is a plain link elsewhere.
	await symlink( inProject( 'plugin' ), plugin, 'junction' );
	return startChild(
		[
			'php',
			'-d',
			'opcache.revalidate_freq=0',
			'-q',
			'-S',
			`${ LOOPBACK }:${ port }`,
			'-t',
			wordpress,
		],
		// A stream of suggestions holds one worker for as long as it lasts.
		{ env: { PHP_CLI_SERVER_WORKERS: '6' }, signal }
	);
}
