import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { engineOn } from '../check/engine.ts';
import { messageOf } from '../contract/failure.ts';
import { createApp } from '../http/app.ts';
import { tokenOf } from '../http/token.ts';
import { Runtime } from '../runtime/runtime.ts';
import type { Settings } from '../settings.ts';
import { announceDevice, downloadProgress } from './progress.ts';

const RETRY_SECONDS = 60;

/** The server answers meanwhile: numbers need no download. */
async function getReady(
	runtime: Runtime,
	signal: AbortSignal
): Promise< void > {
	await runtime.device();
	for (;;) {
		const faults = await runtime.fetch();
		signal.throwIfAborted();
		if ( faults.length === 0 ) {
			break;
		}
		console.error(
			`${ faults.join( '\n' ) }\nTrying again in ${ RETRY_SECONDS } s.`
		);
		await sleep( RETRY_SECONDS * 1000, undefined, { signal } );
	}
	await runtime.warm( 'faithfulness' );
	console.error( 'Ready.' );
}

export async function serve(
	port: number,
	settings: Settings
): Promise< void > {
	const token = tokenOf( settings );
	const runtime = new Runtime( settings, {
		whileDownloading: 'refuse',
		onProgress: downloadProgress(),
		onDevice: announceDevice,
	} );
	const server = createServer(
		createApp( {
			engine: engineOn( runtime ),
			health: () => runtime.health(),
			token,
		} )
	);
	try {
		await once( server.listen( port, '127.0.0.1' ), 'listening' );
	} catch ( error ) {
		throw ( error as NodeJS.ErrnoException ).code === 'EADDRINUSE'
			? new Error(
					`Port ${ port } is in use. Choose another with --port.`
			  )
			: error;
	}
	const address = server.address() as AddressInfo;
	console.error( `Listening on http://127.0.0.1:${ address.port }` );
	if ( ! settings.token ) {
		console.error(
			'`honest-headlines token` prints the token that clients need.'
		);
	}

	const stopping = new AbortController();
	getReady( runtime, stopping.signal ).catch( ( error ) => {
		if ( ! stopping.signal.aborted ) {
			console.error( messageOf( error ) );
		}
	} );
	await new Promise( ( resolve ) => {
		for ( const signal of [ 'SIGINT', 'SIGTERM', 'SIGHUP' ] ) {
			process.once( signal, resolve );
		}
	} );
	stopping.abort();
	server.close().closeAllConnections();
	runtime.close();
}
