import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Request, RequestHandler } from 'express';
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
		try {
			writeFileSync( file, `${ randomBytes( 24 ).toString( 'hex' ) }\n`, {
				mode: 0o600,
				flag: 'wx',
			} );
		} catch ( error ) {
			// Another server that started at the same moment may have been first.
			if ( ( error as NodeJS.ErrnoException ).code !== 'EEXIST' ) {
				throw error;
			}
		}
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

function bearerOf( request: Request ): string | undefined {
	return /^Bearer +(.+)$/i.exec(
		request.get( 'authorization' ) ?? ''
	)?.[ 1 ];
}

export function holdsToken( request: Request, token: string ): boolean {
	const given = bearerOf( request );
	return !! given && timingSafeEqual( digest( given ), digest( token ) );
}

/** `command` is the one that prints the token. */
export function requireToken(
	token: string,
	command = 'honest-headlines token'
): RequestHandler {
	return ( request, response, next ) => {
		if ( holdsToken( request, token ) ) {
			return next();
		}
		response.set( 'WWW-Authenticate', 'Bearer' );
		throw new Failure(
			'unauthorized',
			bearerOf( request )
				? `The token is wrong. \`${ command }\` prints the right one.`
				: 'Send the token in the header "Authorization: Bearer TOKEN".'
		);
	};
}
