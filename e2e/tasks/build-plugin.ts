import { inProject } from '../site/paths.ts';
import { run } from '../site/process/child.ts';
import { npm } from '../site/process/npm.ts';

export async function buildPlugin( signal: AbortSignal ): Promise< void > {
	console.error( 'Building the plugin…' );
	await run( npm( 'run', '--silent', 'build:plugin' ), {
		cwd: inProject(),
		signal,
	} );
}
