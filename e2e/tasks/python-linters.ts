import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachedFolder } from '../site/cached-folder.ts';
import { inProject } from '../site/paths.ts';
import { run } from '../site/process/child.ts';

function pythonIn( venv: string ): string {
	return join(
		venv,
		process.platform === 'win32' ? 'Scripts' : 'bin',
		'python'
	);
}

/** A Python that has the pinned ruff and mypy. Call them with `-m`: the venv has moved since their scripts were written. */
export async function pythonWithLinters(
	signal: AbortSignal
): Promise< string > {
	const pins = inProject( 'server', 'train', 'requirements-lint.txt' );
	const hash = createHash( 'sha256' )
		.update( await readFile( pins ) )
		.update( await run( [ 'python3', '--version' ], { signal } ) )
		.digest( 'hex' );
	const name = `linters/${ hash.slice( 0, 12 ) }`;
	return pythonIn(
		await cachedFolder( name, async ( venv ) => {
			console.error( 'Installing ruff and mypy…' );
			await run( [ 'python3', '-m', 'venv', venv ], { signal } );
			await run(
				[ pythonIn( venv ), '-m', 'pip', 'install', '-r', pins ],
				{
					signal,
				}
			);
			return venv;
		} )
	);
}
