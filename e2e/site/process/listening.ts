import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Child, Exit } from './child.ts';

export const LOOPBACK = '127.0.0.1';
const PATIENCE_MS = 300_000;

/** Returns the port if it is free on loopback. Port 0 stands for any. */
async function probe( port: number ): Promise< number | undefined > {
	const server = createServer().listen( port, LOOPBACK );
	try {
		await once( server, 'listening' );
		return ( server.address() as AddressInfo ).port;
	} catch {
		return undefined;
	} finally {
		await new Promise( ( resolve ) => server.close( resolve ) );
	}
}

/** The given port, which must be free, or else any free one. */
export async function requirePort( wanted = 0 ): Promise< number > {
	const port = await probe( wanted );
	if ( port === undefined ) {
		throw new Error(
			`Port ${ wanted } is not free. Stop what uses it, or choose another.`
		);
	}
	return port;
}

export async function firstFreePort( from: number ): Promise< number > {
	for ( let port = from; port < from + 100; port++ ) {
		if ( await probe( port ) ) {
			return port;
		}
	}
	return requirePort();
}

/** Waits for a child to serve an address. A child that never does is stopped. */
export async function waitUntilServing(
	name: string,
	child: Child,
	url: string
): Promise< void > {
	let exit: Exit | undefined;
	void child.exited.then( ( value ) => ( exit = value ) );
	const deadline = AbortSignal.timeout( PATIENCE_MS );
	while ( ! exit && ! deadline.aborted ) {
		const response = await fetch( url, {
			redirect: 'manual',
			signal: deadline,
		} ).catch( () => undefined );
		await response?.body?.cancel();
		if ( response?.ok ) {
			return;
		}
		await sleep( 100 );
	}
	await child.stop();
	const { output } = await child.exited;
	throw new Error( `${ name } did not start.\n${ output }`.trim() );
}
