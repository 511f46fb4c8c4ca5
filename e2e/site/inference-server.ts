import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ServerAddress } from './connect-site.ts';
import { inProject } from './paths.ts';
import {
	startChild,
	type Child,
	type ChildOptions,
	type Command,
} from './process/child.ts';
import {
	LOOPBACK,
	requirePort,
	waitUntilServing,
} from './process/listening.ts';

export interface InferenceServerOptions
	extends Pick< ChildOptions, 'env' | 'signal' > {
	/** Any free one by default. */
	port?: number;
	/** A random one by default. */
	token?: string;
	/** Holds house models and jobs. By default a temporary folder, so that a test never resumes a real job. */
	dataDir?: string;
}

export interface InferenceServer extends ServerAddress, Child {}

export function serverCommand( ...args: string[] ): Command {
	return [
		process.execPath,
		inProject( 'e2e', 'tasks', 'launch.js' ),
		'server/src/cli/main.ts',
		...args,
	];
}

/** Starts the real server, which answers before its models are ready. It cannot outlive this process. */
export async function startInferenceServer( {
	port: wanted,
	token = randomBytes( 24 ).toString( 'hex' ),
	dataDir,
	env,
	signal,
}: InferenceServerOptions = {} ): Promise< InferenceServer > {
	const port = await requirePort( wanted );
	const url = `http://${ LOOPBACK }:${ port }`;
	const trainingToken = randomBytes( 24 ).toString( 'hex' );
	const data =
		dataDir ??
		( await mkdtemp( join( tmpdir(), 'honest-headlines-data-' ) ) );
	const child = startChild( serverCommand( 'serve', '--port', `${ port }` ), {
		env: {
			...env,
			HONEST_HEADLINES_TOKEN: token,
			HONEST_HEADLINES_TRAINING_TOKEN: trainingToken,
			HONEST_HEADLINES_DATA: data,
		},
		signal,
	} );
	await waitUntilServing( 'The server', child, `${ url }/v1/health` );
	async function stop(): Promise< void > {
		await child.stop();
		if ( ! dataDir ) {
			await rm( data, { recursive: true, force: true, maxRetries: 3 } );
		}
	}
	return { url, token, trainingToken, ...child, stop };
}
