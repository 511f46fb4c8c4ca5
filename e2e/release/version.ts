import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const STATED_IN: Record< string, RegExp > = {
	'package.json': /^\s*"version": "(.+)"/m,
	'plugin/honest-headlines.php': /^ \* Version: +(\S+)/m,
	'plugin/readme.txt': /^Stable tag: +(\S+)/m,
};

/** npm and WordPress each read the version from files of their own, which must agree. */
export function versionIn( project: string ): string {
	const stated = Object.entries( STATED_IN ).map( ( [ file, pattern ] ) => ( {
		file,
		version: pattern.exec(
			readFileSync( join( project, file ), 'utf8' )
		)?.[ 1 ],
	} ) );
	const version = stated[ 0 ]?.version;
	if ( ! version || stated.some( ( one ) => one.version !== version ) ) {
		throw new Error(
			[
				'These files must state the same version:',
				...stated.map(
					( one ) => `- ${ one.file }: ${ one.version ?? 'none' }`
				),
			].join( '\n' )
		);
	}
	return version;
}
