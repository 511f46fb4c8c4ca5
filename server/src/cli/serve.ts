import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../contract/failure.ts';
import { listen, type ListenOptions, type Listener } from '../http/listen.ts';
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
		const faults = await runtime.mend();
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
	{ model, ...options }: ListenOptions & { model?: string },
	settings: Settings
): Promise< void > {
	const token = tokenOf( settings );
	const runtime = new Runtime( settings, {
		whileDownloading: 'refuse',
		onProgress: downloadProgress(),
		onDevice: announceDevice,
	} );
	const houses = openHouses( runtime, settings, { model } );
	const upkeep = new AbortController();
	let listener: Listener | undefined;
	try {
		listener = await listen(
			{
				engine: houses.engineFor(),
				engineFor: houses.engineFor,
				training: houses.router,
				health: () => runtime.health(),
				token,
				hosts: settings.hosts,
			},
			options
		);
		if ( ! settings.token ) {
			console.error(
				'`honest-headlines token` prints the token that clients need.'
			);
		}
		keepReady( runtime, upkeep.signal ).catch( ( error ) => {
			if ( ! upkeep.signal.aborted ) {
				console.error( messageOf( error ) );
			}
		} );
		await listener.stopping;
	} finally {
		upkeep.abort();
		// A training job is paused at once, so that another server can resume it while this one drains.
		await Promise.all( [ houses.close(), listener?.stopped ] ).finally(
			() => runtime.close()
		);
	}
}
