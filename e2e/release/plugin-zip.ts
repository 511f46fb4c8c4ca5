import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import AdmZip from 'adm-zip';

/** WordPress installs the plugin under the name of the zip's one folder. */
const FOLDER = 'honest-headlines';

const SHIPPED = [
	/^[\w-]+\.php$/,
	/^readme\.txt$/,
	/^includes\/.+\.php$/,
	/^build\/.+(?<!\.map)$/,
	/^languages\/.+\.(?:po|mo|json|php)$/,
];

/** With fixed times and modes, the same files always make the same zip. */
const TIME = new Date( 2020, 0, 1 );
const MODE = 0o644;

/** Of a project whose plugin has been built. */
export function zipPlugin( project: string ): Buffer {
	const plugin = join( project, 'plugin' );
	const zip = new AdmZip();
	function add( name: string, file: string ): void {
		zip.addFile(
			`${ FOLDER }/${ name }`,
			readFileSync( file ),
			'',
			MODE
		).header.time = TIME;
	}

	add( 'LICENSE', join( project, 'LICENSE' ) );
	for ( const path of readdirSync( plugin, {
		recursive: true,
		encoding: 'utf8',
	} ) ) {
		const name = path.replaceAll( sep, '/' );
		const file = join( plugin, path );
		if (
			SHIPPED.some( ( pattern ) => pattern.test( name ) ) &&
			statSync( file ).isFile()
		) {
			add( name, file );
		}
	}
	return zip.toBuffer();
}
