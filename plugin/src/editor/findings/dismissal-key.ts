// Keys are stored with the post: a change to how they are made needs a new version.
const VERSION = 'v1';
const PRIME = 2n ** 89n - 1n;
const BASE = 1_099_511_628_211n;

/** `crypto.subtle` would do, but sites on plain HTTP do not have it. */
export function dismissalKey( parts: string[] ): string {
	let hash = 0n;
	for ( const byte of new TextEncoder().encode( JSON.stringify( parts ) ) ) {
		hash = ( hash * BASE + BigInt( byte ) ) % PRIME;
	}
	return VERSION + hash.toString( 36 );
}
