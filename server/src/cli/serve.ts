import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../contract/failure.ts';
import { createApp } from '../http/app.ts';
import { tokenOf } from '../http/token.ts';
import { openHouses } from '../http/training/service.ts';
import { Runtime } from '../runtime/runtime.ts';
import type { Settings } from '../settings.ts';
import { announceDevice, downloadProgress } from './progress.ts';

const RETRY_SECONDS = 60;

/** Mends a failed download, an emptied cache or a dead worker. The server answers meanwhile: numbers need no model. */
async function keepReady(
	runtime: Runtime,
	signal: AbortSignal
): Promise< void > {
	await runtime.device();
	for (
		let said = '';
		;
		await sleep( RETRY_SECONDS * 1000, undefined, { signal } )
	) {
		const faults = await runtime.fetch();
		if ( faults.length === 0 ) {
			await runtime
				.warm( 'faithfulness' )
				.catch( ( error ) => faults.push( messageOf( error ) ) );
		}
		signal.throwIfAborted();
		const state = faults.length
			? `${ faults.join(
					'\n'
			  ) }\nTrying again every ${ RETRY_SECONDS } s.`
			: 'Ready.';
		if ( state !== said ) {
			console.error( ( said = state ) );
		}
	}
}

export async function serve(
	port: number,
	settings: Settings,
	model?: string
): Promise< void > {
	const token = tokenOf( settings );
	const runtime = new Runtime( settings, {
		whileDownloading: 'refuse',
		onProgress: downloadProgress(),
		onDevice: announceDevice,
	} );
	const houses = openHouses( runtime, settings, { model } );
	const server = createServer(
		createApp( {
			engine: houses.engineFor(),
			engineFor: houses.engineFor,
			training: houses.router,
			health: () => runtime.health(),
			token,
		} )
	);
	try {
		await once( server.listen( port, '127.0.0.1' ), 'listening' );
	} catch ( error ) {
		await houses.close();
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
	keepReady( runtime, stopping.signal ).catch( ( error ) => {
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
	await houses.close();
	runtime.close();
}
