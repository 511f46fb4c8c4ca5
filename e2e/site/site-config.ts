import { randomBytes } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** How a new site differs from a single one on SQLite. */
export interface Variant {
	mariadbSocket?: string;
	isNetwork?: boolean;
}

/** What wp-config.php reads. The secrets last, so that links and sessions survive a restart. */
export interface SiteConfig extends Variant {
	version: 1;
	url: string;
	username: string;
	password: string;
	/** Opens the login link and the set-up script. */
	key: string;
	salt: string;
}

function secret( bytes: number ): string {
	return randomBytes( bytes ).toString( 'hex' );
}

export async function writeSiteConfig(
	folder: string,
	url: string,
	variant: Variant = {}
): Promise< SiteConfig > {
	const file = join( folder, 'site.json' );
	const config: SiteConfig = {
		version: 1,
		username: 'admin',
		password: secret( 8 ),
		key: secret( 16 ),
		salt: secret( 32 ),
		...( await readFile( file, 'utf8' )
			.then( JSON.parse )
			.catch( () => ( {} ) ) ),
		...variant,
		url,
	};
	await mkdir( folder, { recursive: true, mode: 0o700 } );
	await writeFile( `${ file }.new`, JSON.stringify( config ) );
	await rename( `${ file }.new`, file );
	return config;
}
