import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

export function inProject( ...parts: string[] ): string {
	return join(
		fileURLToPath( new URL( '../../', import.meta.url ) ),
		...parts
	);
}

export function inCache( ...parts: string[] ): string {
	return resolve(
		process.env.HONEST_HEADLINES_CACHE ||
			envPaths( 'honest-headlines', { suffix: '' } ).cache,
		...parts
	);
}
