import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachedFolder } from '../site/cached-folder.ts';
import { inProject } from '../site/paths.ts';
import { run } from '../site/process/child.ts';

const ENVIRONMENTS = {
	linters: { pins: 'requirements-lint.txt', holds: 'ruff and mypy' },
	training: { pins: 'requirements.txt', holds: 'PyTorch (about 6 GB)' },
};
export type Environment = keyof typeof ENVIRONMENTS;

function pythonIn( venv: string ): string {
	return join(
		venv,
		process.platform === 'win32' ? 'Scripts' : 'bin',
		'python'
	);
}

/** A Python that has the pinned packages. Call them with `-m`: the venv has moved since their scripts were written. */
export async function pythonWith(
	environment: Environment,
	signal: AbortSignal
): Promise< string > {
	const { pins, holds } = ENVIRONMENTS[ environment ];
	const file = inProject( 'server', 'train', pins );
	const hash = createHash( 'sha256' )
		.update( await readFile( file ) )
		.update( await run( [ 'python3', '--version' ], { signal } ) )
		.digest( 'hex' );
	const name = `${ environment }/${ hash.slice( 0, 12 ) }`;
	return pythonIn(
		await cachedFolder( name, async ( venv ) => {
			console.error( `Installing ${ holds }…` );
			await run( [ 'python3', '-m', 'venv', venv ], { signal } );
			await run(
				[
					pythonIn( venv ),
					'-m',
					'pip',
					'install',
					'--no-compile',
					'--no-cache-dir',
					'-r',
					file,
				],
				{ signal }
			);
			return venv;
		} )
	);
}
