import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RequestHandler } from 'express';
import { Failure } from '../contract/failure.ts';
import type { Settings } from '../settings.ts';

/** The token from the environment, or else the one generated on first use. */
export function tokenOf( { token, configFolder }: Settings ): string {
	return token || storedToken( configFolder, 'token' );
}

export function storedToken( configFolder: string, name: string ): string {
	const file = join( configFolder, name );
	if ( ! existsSync( file ) ) {
		mkdirSync( configFolder, { recursive: true, mode: 0o700 } );
		writeFileSync( file, `${ randomBytes( 24 ).toString( 'hex' ) }\n`, {
			mode: 0o600,
			flag: 'wx',
		} );
	}
	const stored = readFileSync( file, 'utf8' ).trim();
	if ( ! stored ) {
		throw new Error( `${ file } is empty. Delete it to get a new token.` );
	}
	return stored;
}

function digest( text: string ): Buffer {
	return createHash( 'sha256' ).update( text ).digest();
}

/** `command` is the one that prints the token. */
export function requireToken(
	token: string,
	command = 'honest-headlines token'
): RequestHandler {
	return ( request, response, next ) => {
		const header = request.get( 'authorization' ) ?? '';
		const [ , given ] = /^Bearer +(.+)$/i.exec( header ) ?? [];
		if ( given && timingSafeEqual( digest( given ), digest( token ) ) ) {
			return next();
		}
		response.set( 'WWW-Authenticate', 'Bearer' );
		throw new Failure(
			'unauthorized',
			given
				? `The token is wrong. \`${ command }\` prints the right one.`
				: 'Send the token in the header "Authorization: Bearer TOKEN".'
		);
	};
}
