import { join } from 'node:path';
import { claimFolder } from '../site/claim-folder.ts';
import { keepRunningCron } from '../site/cron.ts';
import {
	serverCommand,
	startInferenceServer,
} from '../site/inference-server.ts';
import { run, startChild, type Child } from '../site/process/child.ts';
import { firstFreePort } from '../site/process/listening.ts';
import { startSite } from '../site/site.ts';
import { buildPlugin } from './build-plugin.ts';
import { readDemoSettings } from './demo-settings.ts';
import { runTask } from './run-task.ts';
import { welcome } from './welcome.ts';

const SERVER_PORT = 8787;
const SITE_PORT = 8880;

async function fetchModels( signal: AbortSignal ): Promise< void > {
	const { status } = await startChild( serverCommand( 'fetch' ), {
		show: true,
		signal,
	} ).exited;
	signal.throwIfAborted();
	if ( status !== 0 ) {
		console.error(
			'The models could not be fetched, so only numbers will be checked. Run npm start again to retry.'
		);
	}
}

/** The server's lasting token, so that the `token` command tells the truth about the demo. */
async function readToken( signal: AbortSignal ): Promise< string > {
	const output = await run( serverCommand( 'token' ), { signal } );
	return output.slice( output.lastIndexOf( '\n' ) + 1 );
}

async function failWhenEnded( name: string, child: Child ): Promise< never > {
	const { status, output } = await child.exited;
	throw new Error(
		`${ output }\n${ name } stopped with status ${ status }. Run npm start again.`.trim()
	);
}

await runTask( async ( signal ) => {
	const { dir, version, serverPort, sitePort } = readDemoSettings(
		process.env
	);
	const release = await claimFolder(
		dir,
		'The demo is already running. Use the link that it printed, or stop it with Ctrl-C first.'
	);
	const running: Child[] = [];
	try {
		await fetchModels( signal );
		await buildPlugin( signal );

		console.error( `Starting the server and WordPress ${ version }…` );
		const server = await startInferenceServer( {
			port: serverPort ?? ( await firstFreePort( SERVER_PORT ) ),
			token: await readToken( signal ),
			dataDir: join( dir, 'server' ),
			signal,
		} );
		running.push( server );
		const site = await startSite( {
			version,
			dir: join( dir, 'site' ),
			port: sitePort ?? ( await firstFreePort( SITE_PORT ) ),
			server,
			signal,
		} );
		running.push( site );
		void keepRunningCron( site, signal );

		console.log( welcome( site, server.url ) );
		// An interruption ends both, and is not reported.
		return await Promise.race( [
			failWhenEnded( 'The server', server ),
			failWhenEnded( 'WordPress', site ),
		] );
	} finally {
		await Promise.all( running.map( ( child ) => child.stop() ) );
		await release();
	}
} );
