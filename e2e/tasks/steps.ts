import { messageOf } from '../../server/src/contract/failure.ts';
import { sourcesForTests } from '../site/core/core.ts';
import { serverCommand } from '../site/inference-server.ts';
import { inProject } from '../site/paths.ts';
import { run, type Command } from '../site/process/child.ts';
import { npm } from '../site/process/npm.ts';
import { buildPlugin } from './build-plugin.ts';
import { lavapipeEnv } from './lavapipe.ts';
import { findNginx } from './nginx.ts';
import { runAllPhpunit } from './phpunit.ts';
import { pythonWith, type Environment } from './python-environment.ts';
import {
	CHROMIUM,
	CJK_FONTS,
	GIT,
	LAVAPIPE,
	MARIADB,
	PHP,
	PHPCS,
	PHPUNIT,
	PS,
	PYTHON,
	VULKAN,
	type Requirement,
} from './system-packages.ts';

export type Part = (
	signal: AbortSignal,
	write: ( text: string ) => void
) => Promise< unknown >;

export interface Step {
	name: string;
	needs: Requirement[];
	/** Every part runs, even after one has failed. */
	parts: Record< string, Part >;
}

function command( line: Command, folder = '.' ): Part {
	return ( signal, write ) =>
		run( line, {
			cwd: inProject( folder ),
			env: { HONEST_HEADLINES_WORDPRESS: sourcesForTests().join() },
			onOutput: write,
			signal,
		} );
}

/** A program from node_modules. */
function node( line: string ): Part {
	return command(
		npm( 'exec', '--no', '--loglevel=error', '--', ...line.split( ' ' ) )
	);
}

function python( line: string, environment: Environment = 'linters' ): Part {
	return async ( signal, write ) =>
		command(
			[
				await pythonWith( environment, signal ),
				'-m',
				...line.split( ' ' ),
			],
			'server/train'
		)( signal, write );
}

function inOrder( ...parts: Part[] ): Part {
	return async ( signal, write ) => {
		for ( const part of parts ) {
			await part( signal, write );
		}
	};
}

/** Fills the cache before the tests' clocks run. If it cannot, only the tests that need the tool fail. */
function ahead( setUp: ( signal: AbortSignal ) => Promise< unknown > ): Part {
	return ( signal, write ) =>
		setUp( signal ).catch( ( error ) => {
			signal.throwIfAborted();
			write( `${ messageOf( error ) }\n` );
		} );
}

const fetchModels = command( serverCommand( 'fetch' ) );
const installPyTorch = ahead( ( signal ) => pythonWith( 'training', signal ) );

/** Any two parts may run at the same time. The longest come last. */
export const STEPS: Step[] = [
	{
		name: 'lint',
		needs: [ PHP, PHPCS, PYTHON ],
		parts: {
			eslint: node( 'eslint . --max-warnings 0' ),
			'ruff check': python( 'ruff check' ),
			'ruff format': python( 'ruff format --check' ),
			phpcs: command( [ 'phpcs' ] ),
		},
	},
	{
		name: 'types',
		needs: [ PYTHON ],
		parts: { tsc: node( 'tsc' ), mypy: python( 'mypy' ) },
	},
	{
		name: 'unit',
		needs: [ PHP, PS, PYTHON ],
		parts: {
			vitest: inOrder(
				ahead( findNginx ),
				node( 'vitest run --project unit' )
			),
		},
	},
	{
		name: 'train',
		needs: [ PYTHON ],
		parts: { unittest: python( 'unittest discover -s test', 'training' ) },
	},
	{
		name: 'php',
		needs: [ PHP, PHPUNIT, MARIADB ],
		parts: { phpunit: runAllPhpunit },
	},
	{
		name: 'release',
		needs: [ PHP, PYTHON, CHROMIUM, GIT ],
		parts: {
			playwright: inOrder(
				fetchModels,
				installPyTorch,
				node(
					'playwright test --config e2e/release/playwright.config.ts'
				)
			),
		},
	},
	{
		name: 'models',
		needs: [ PYTHON, PS, VULKAN, LAVAPIPE ],
		parts: {
			vitest: inOrder(
				fetchModels,
				installPyTorch,
				ahead( findNginx ),
				ahead( lavapipeEnv ),
				node( 'vitest run --project models --no-file-parallelism' )
			),
		},
	},
	{
		name: 'browser',
		needs: [ PHP, CHROMIUM, CJK_FONTS, PYTHON ],
		parts: {
			playwright: inOrder(
				fetchModels,
				installPyTorch,
				buildPlugin,
				node(
					'playwright test --config e2e/browser/playwright.config.ts'
				)
			),
		},
	},
];
