import { sourcesForTests } from '../site/core/core.ts';
import { serverCommand } from '../site/inference-server.ts';
import { inProject } from '../site/paths.ts';
import { run, type Command } from '../site/process/child.ts';
import { npm } from '../site/process/npm.ts';
import { buildPlugin } from './build-plugin.ts';
import { runAllPhpunit } from './phpunit.ts';
import { pythonWith, type Environment } from './python-environment.ts';
import {
	CHROMIUM,
	CJK_FONTS,
	MARIADB,
	PHP,
	PHPCS,
	PHPUNIT,
	PS,
	PYTHON,
	type Requirement,
} from './system-packages.ts';

type Part = ( signal: AbortSignal ) => Promise< unknown >;

export interface Step {
	name: string;
	needs: Requirement[];
	/** Every part runs, even after one has failed. */
	parts: Record< string, Part >;
}

function command( line: Command, folder = '.' ): Part {
	return ( signal ) =>
		run( line, {
			cwd: inProject( folder ),
			env: { HONEST_HEADLINES_WORDPRESS: sourcesForTests().join() },
			show: true,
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
	return async ( signal ) =>
		command(
			[
				await pythonWith( environment, signal ),
				'-m',
				...line.split( ' ' ),
			],
			'server/train'
		)( signal );
}

function inOrder( ...parts: Part[] ): Part {
	return async ( signal ) => {
		for ( const part of parts ) {
			await part( signal );
		}
	};
}

const fetchModels = command( serverCommand( 'fetch' ) );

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
		needs: [ PHP, PS ],
		parts: { vitest: node( 'vitest run --project unit' ) },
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
		name: 'models',
		needs: [],
		parts: {
			vitest: inOrder(
				fetchModels,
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
				buildPlugin,
				node(
					'playwright test --config e2e/browser/playwright.config.ts'
				)
			),
		},
	},
];
