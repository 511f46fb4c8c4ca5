/** The package's `prepare`: compiles server/src to server/dist. */
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const server = new URL( '../', import.meta.url );
const compiler = new URL( '../node_modules/typescript/bin/tsc', server );

if ( ! existsSync( compiler ) ) {
	// npm passes --global on to the install that should bring a git package its build tools.
	if ( process.env.npm_config_global === 'true' ) {
		console.error(
			'npm cannot build a package during a global install. Pack it first:\n' +
				'  npm pack GIT-URL-OR-FOLDER\n' +
				'  npm install --global ./honest-headlines-VERSION.tgz'
		);
	} else {
		console.error(
			'The server is built with the development packages. Run `npm ci --include=dev`.'
		);
	}
	process.exit( 1 );
}

// The compiler would leave the output of a deleted source behind.
rmSync( new URL( 'dist', server ), { recursive: true, force: true } );
const { status } = spawnSync(
	process.execPath,
	[ fileURLToPath( compiler ), '--project', 'tsconfig.build.json' ],
	{ cwd: server, stdio: 'inherit' }
);
process.exit( status ?? 1 );
