import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export const WORDPRESS_VERSIONS = [ '6.8', '7.1' ] as const;
export type WordPressVersion = ( typeof WORDPRESS_VERSIONS )[ number ];

/** The exact release in a folder, such as 6.8.3. */
export async function releaseIn( folder: string ): Promise< string > {
	const source = await readFile(
		join( folder, 'wp-includes', 'version.php' ),
		'utf8'
	).catch( () => '' );
	const release = /^\$wp_version = '(.+)';/m.exec( source )?.[ 1 ];
	if ( ! release ) {
		throw new Error(
			`${ folder } does not hold WordPress: it has no wp-includes/version.php.`
		);
	}
	return release;
}

/** Returns the folder, once it is known to hold the version. */
export async function requireVersion(
	folder: string,
	version: WordPressVersion
): Promise< string > {
	const release = await releaseIn( folder );
	if ( /^\d+\.\d+/.exec( release )?.[ 0 ] !== version ) {
		throw new Error(
			`${ folder } holds WordPress ${ release }, not ${ version }.`
		);
	}
	return folder;
}
