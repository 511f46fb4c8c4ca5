import { resolve } from 'node:path';
import { messageOf } from '../../../server/src/contract/failure.ts';
import { cachedFolder } from '../cached-folder.ts';
import { coreFromDebian, isDebian } from './from-debian.ts';
import { coreFromZip } from './from-zip.ts';
import { requireVersion, type WordPressVersion } from './version.ts';

const WORDPRESS_ORG = 'https://wordpress.org/wordpress-{version}.zip';

function isDownload( source: string ): boolean {
	return source === 'debian' || /^https?:\/\//.test( source );
}

function sourcesOr( defaults: string[] ): string[] {
	return process.env.HONEST_HEADLINES_WORDPRESS
		? process.env.HONEST_HEADLINES_WORDPRESS.split( ',' )
		: defaults;
}

/** Tests prefer Debian's packages, because build machines often reach only a package mirror. */
export function sourcesForTests(): string[] {
	return sourcesOr( [ isDebian() ? 'debian' : WORDPRESS_ORG ] );
}

/**
 * Returns a folder that holds WordPress, from the first source that works. A source is `debian`,
 * the address of a zip, or a folder; `{version}` in it stands for the version.
 */
export async function findCore(
	version: WordPressVersion,
	sources: string[] = sourcesOr( [ WORDPRESS_ORG, 'debian' ] ),
	signal?: AbortSignal
): Promise< string > {
	const failures: string[] = [];
	for ( const pattern of sources ) {
		const source = pattern.trim().replaceAll( '{version}', version );
		try {
			return isDownload( source )
				? await cachedFolder(
						`site/wordpress-${ version }`,
						( scratch ) =>
							download( source, version, scratch, signal )
				  )
				: await requireVersion( resolve( source ), version );
		} catch ( error ) {
			signal?.throwIfAborted();
			failures.push( `- ${ source }: ${ messageOf( error ) }` );
		}
	}
	throw new Error(
		[
			`WordPress ${ version } could not be found.`,
			...failures,
			'Unpack it somewhere, and set HONEST_HEADLINES_WORDPRESS to that folder.',
		].join( '\n' )
	);
}

async function download(
	source: string,
	version: WordPressVersion,
	scratch: string,
	signal?: AbortSignal
): Promise< string > {
	console.error( `Downloading WordPress ${ version } (${ source })…` );
	const folder =
		source === 'debian'
			? await coreFromDebian( version, scratch, signal )
			: await coreFromZip( source, scratch, signal );
	return requireVersion( folder, version );
}
