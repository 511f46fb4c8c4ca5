/**
 * Runs WordPress Playground, which has no option for its host and would listen on every interface.
 * It is JavaScript because Playground's workers would inherit a TypeScript loader.
 *
 * Usage: node playground-on-loopback.js INSTALL_FOLDER SETTINGS_JSON
 */
import { Server } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [ folder = '', settings = '' ] = process.argv.slice( 2 );

Server.prototype.listen = new Proxy( Server.prototype.listen, {
	apply: ( listen, server, [ port, ...rest ] ) =>
		Reflect.apply( listen, server, [
			port,
			'127.0.0.1',
			...rest.filter( ( argument ) => typeof argument === 'function' ),
		] ),
} );

const entry = join( folder, 'node_modules/@wp-playground/cli/index.js' );
const { runCLI } = await import( pathToFileURL( entry ).href );
await runCLI( JSON.parse( settings ) );
