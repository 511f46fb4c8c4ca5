import { hostname } from 'node:os';
import type { Request, RequestHandler } from 'express';
import { Failure } from '../contract/failure.ts';
import { hostNameOf } from '../host-names.ts';
import { holdsToken } from './token.ts';

/** Loopback, and what a container calls its host. Nobody can register these names. */
const LOCAL =
	/^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|host\.(?:docker|containers)\.internal)$/;

function foreign( header: string, name: string | undefined ): Failure {
	return new Failure(
		'forbidden',
		name
			? `The ${ header } "${ name }" is not allowed. If it is yours, start the server with HONEST_HEADLINES_HOSTS=${ name } (commas separate several).`
			: `The ${ header } header names no host. Leave it out, or give a host that HONEST_HEADLINES_HOSTS lists.`
	);
}

function isOwn( name: string, { socket }: Request ): boolean {
	// A socket that takes both kinds of address writes the old kind in the new form.
	const address = socket.localAddress?.replace( /^::ffff:(?=.*\.)/, '' );
	return (
		LOCAL.test( name ) ||
		[ address ?? '', hostname() ].some(
			( own ) => name === hostNameOf( own )
		)
	);
}

/** A reverse proxy often passes its own name on. A web page could claim to be one, but has no token. */
function isFromProxy( request: Request, token: string ): boolean {
	const { origin, 'x-forwarded-for': client } = request.headers;
	return (
		client !== undefined &&
		origin === undefined &&
		holdsToken( request, token )
	);
}

/**
 * Keeps web pages away from the server: one on another site sends its own Origin, and one whose name
 * was pointed at this machine sends its own Host. Browsers always send a Host, so its absence is harmless.
 */
export function refuseForeign(
	hosts: string[],
	token: string
): RequestHandler {
	return ( request, _response, next ) => {
		const { host, origin } = request.headers;
		if (
			host !== undefined &&
			( hosts.length || ! isFromProxy( request, token ) )
		) {
			const name = hostNameOf( host );
			if (
				! name ||
				! ( hosts.includes( name ) || isOwn( name, request ) )
			) {
				throw foreign( 'Host', name );
			}
		}
		if (
			origin !== undefined &&
			origin.replace( /^https?:\/\//, '' ) !== host
		) {
			const name = origin === 'null' ? undefined : hostNameOf( origin );
			if ( ! name || ! hosts.includes( name ) ) {
				throw foreign( 'Origin', name );
			}
		}
		next();
	};
}
