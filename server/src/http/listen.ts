import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIP, isIPv6, type AddressInfo } from 'node:net';
import { hostNameOf } from '../host-names.ts';
import { createApp, type Service } from './app.ts';
import { Traffic } from './traffic.ts';

export interface ListenOptions {
	host: string;
	port: number;
	/** How long SIGTERM waits for the requests in hand. */
	drainSeconds: number;
}

export interface Listener {
	/** Resolves at the first signal. */
	stopping: Promise< void >;
	/** Resolves when the last connection has closed. */
	stopped: Promise< void >;
}

function explained(
	error: NodeJS.ErrnoException,
	{ host, port }: ListenOptions
): Error {
	switch ( error.code ) {
		case 'EADDRINUSE':
			return new Error(
				`Port ${ port } is in use. Choose another with --port.`
			);
		case 'EADDRNOTAVAIL':
		case 'ENOTFOUND':
			return new Error(
				`${ host } is not an address of this machine. Choose another with --host.`
			);
		default:
			return error;
	}
}

/** SIGTERM allows `seconds`. Ctrl-C and a closed terminal allow none, and cut short what SIGTERM allowed. */
function deadlineAfterSignal( seconds: number ): Promise< AbortSignal > {
	const deadline = new AbortController();
	return new Promise( ( resolve ) => {
		// npm passes on a signal that its whole group may have had, so a second SIGTERM means nothing more.
		process.on( 'SIGTERM', () => {
			setTimeout( () => deadline.abort(), seconds * 1000 ).unref();
			resolve( deadline.signal );
		} );
		for ( const signal of [ 'SIGINT', 'SIGHUP' ] ) {
			process.once( signal, () => {
				deadline.abort();
				resolve( deadline.signal );
			} );
		}
	} );
}

/** Serves until a signal comes. The port stays open while it drains, so that health can say so. */
export async function listen(
	service: Service,
	options: ListenOptions
): Promise< Listener > {
	const { host, drainSeconds } = options;
	const name = isIP( host ) ? undefined : hostNameOf( host );
	const hosts = [ ...( service.hosts ?? [] ), ...( name ? [ name ] : [] ) ];
	const traffic = new Traffic();
	const server = createServer( createApp( { ...service, hosts }, traffic ) );
	await once( server.listen( options.port, host ), 'listening' ).catch(
		( error ) => {
			throw explained( error, options );
		}
	);
	const signalled = deadlineAfterSignal( drainSeconds );
	const { port } = server.address() as AddressInfo;
	console.error(
		`Listening on http://${
			isIPv6( host ) ? `[${ host }]` : host
		}:${ port }`
	);
	return {
		stopping: signalled.then( () => {} ),
		stopped: signalled.then( async ( deadline ) => {
			if ( traffic.size && ! deadline.aborted ) {
				console.error(
					`Stopping within ${ drainSeconds } s. Requests in hand: ${ traffic.size }.`
				);
			}
			await traffic.drain( deadline );
			server.close().closeAllConnections();
		} ),
	};
}
