import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachedFolder } from '../cached-folder.ts';
import type { Layout } from '../layout.ts';
import { inProject } from '../paths.ts';
import { run, startChild, type Child } from '../process/child.ts';
import { npm } from '../process/npm.ts';

/** The last release that runs on Node 20. */
export const PLAYGROUND_VERSION = '3.1.54';
export const PLAYGROUND_PACKAGE = `@wp-playground/cli@${ PLAYGROUND_VERSION }`;

/** It weighs 600 MB and most machines never need it, so it is no dependency of the project. */
function install( signal?: AbortSignal ): Promise< string > {
	return cachedFolder(
		`site/playground-${ PLAYGROUND_VERSION }`,
		async ( cwd ) => {
			console.error( 'Installing WordPress Playground (600 MB, once)…' );
			await writeFile( join( cwd, 'package.json' ), '{}' );
			await run(
				npm( 'install', '--no-audit', '--no-fund', PLAYGROUND_PACKAGE ),
				{ cwd, signal }
			);
			return cwd;
		}
	);
}

export async function startPlayground(
	{ wordpress, data, plugin }: Layout,
	port: number,
	signal?: AbortSignal
): Promise< Child > {
	const folder = await install( signal );
	await rm( plugin, { recursive: true, force: true } );
	await mkdir( plugin );
	const settings = {
		command: 'server',
		port,
		php: '8.3',
		workers: 4,
		skipSqliteSetup: true,
		wordpressInstallMode: 'do-not-attempt-installing',
		'mount-before-install': [
			{ hostPath: wordpress, vfsPath: '/wordpress' },
			{ hostPath: data, vfsPath: '/data' },
			{
				hostPath: inProject( 'plugin' ),
				vfsPath: '/wordpress/wp-content/plugins/honest-headlines',
			},
		],
	};
	return startChild(
		[
			process.execPath,
			inProject( 'e2e', 'site', 'php', 'playground-on-loopback.js' ),
			folder,
			JSON.stringify( settings ),
		],
		// In a codespace, Playground would make its port public.
		{ env: { CODESPACE_NAME: undefined }, signal }
	);
}
