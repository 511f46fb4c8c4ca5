import { join } from 'node:path';
import AdmZip from 'adm-zip';

const TIMEOUT_MS = 600_000;

/** Downloads and unpacks a release in wordpress.org's form. */
export async function coreFromZip(
	url: string,
	scratch: string,
	signal?: AbortSignal
): Promise< string > {
	const timeout = AbortSignal.timeout( TIMEOUT_MS );
	const response = await fetch( url, {
		signal: signal ? AbortSignal.any( [ signal, timeout ] ) : timeout,
	} );
	if ( ! response.ok ) {
		throw new Error( `The answer was HTTP ${ response.status }.` );
	}
	const zip = new AdmZip( Buffer.from( await response.arrayBuffer() ) );
	zip.extractAllTo( scratch );
	return join( scratch, 'wordpress' );
}
