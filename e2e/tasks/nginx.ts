import { join } from 'node:path';
import { cachedFolder } from '../site/cached-folder.ts';
import { unpackFromDebian } from '../site/core/from-debian.ts';
import { succeeds } from '../site/process/child.ts';
import { debianSuite } from './debian-suite.ts';

/** The program. Debian's package is unpacked and not installed, since installing it starts a public web server. */
export async function findNginx(): Promise< string > {
	if ( process.env.HONEST_HEADLINES_NGINX ) {
		return process.env.HONEST_HEADLINES_NGINX;
	}
	for ( const program of [ 'nginx', '/usr/sbin/nginx' ] ) {
		if ( await succeeds( [ program, '-v' ] ) ) {
			return program;
		}
	}
	const suite = debianSuite();
	if ( ! suite ) {
		throw new Error(
			'These tests need nginx. Install it, or name it in HONEST_HEADLINES_NGINX.'
		);
	}
	const root = await cachedFolder( `tools/nginx-${ suite }`, ( scratch ) =>
		unpackFromDebian( suite, [ 'nginx' ], scratch )
	);
	return join( root, 'usr', 'sbin', 'nginx' );
}
