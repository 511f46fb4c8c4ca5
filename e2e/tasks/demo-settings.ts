import { resolve } from 'node:path';
import { z } from 'zod';
import {
	WORDPRESS_VERSIONS,
	type WordPressVersion,
} from '../site/core/version.ts';
import { inProject } from '../site/paths.ts';

const NOT_A_PORT = 'must be a number from 1 to 65535';
const port = z.coerce
	.number( NOT_A_PORT )
	.int( NOT_A_PORT )
	.min( 1, NOT_A_PORT )
	.max( 65_535, NOT_A_PORT )
	.optional();

const variables = z.object( {
	HONEST_HEADLINES_DEMO_DIR: z.string().optional(),
	HONEST_HEADLINES_DEMO_VERSION: z
		.enum(
			WORDPRESS_VERSIONS,
			`must be ${ WORDPRESS_VERSIONS.join( ' or ' ) }`
		)
		.default( '7.1' ),
	HONEST_HEADLINES_DEMO_PORT: port,
	HONEST_HEADLINES_DEMO_SERVER_PORT: port,
} );

export interface DemoSettings {
	dir: string;
	version: WordPressVersion;
	sitePort?: number;
	serverPort?: number;
}

export function readDemoSettings(
	env: Record< string, string | undefined >
): DemoSettings {
	const { data, error } = variables.safeParse(
		Object.fromEntries(
			Object.entries( env ).filter( ( [ , value ] ) => value )
		)
	);
	if ( error ) {
		throw new Error(
			error.issues
				.map(
					( { path, message } ) => `${ path.join() } ${ message }.`
				)
				.join( '\n' )
		);
	}
	return {
		dir: resolve(
			data.HONEST_HEADLINES_DEMO_DIR ?? inProject( '.local', 'demo' )
		),
		version: data.HONEST_HEADLINES_DEMO_VERSION,
		sitePort: data.HONEST_HEADLINES_DEMO_PORT,
		serverPort: data.HONEST_HEADLINES_DEMO_SERVER_PORT,
	};
}
