import { isIPv6 } from 'node:net';

/** The name in a host, a host with its port, or an address, spelled as a URL spells it. */
export function hostNameOf( text: string ): string | undefined {
	const host = isIPv6( text ) ? `[${ text }]` : text;
	const address = /^https?:\/\//i.test( host ) ? host : `http://${ host }`;
	if ( address.includes( '@' ) || ! URL.canParse( address ) ) {
		return undefined;
	}
	const name = new URL( address ).hostname.replace( /\.$/, '' );
	return /^(?:[\w.-]{1,253}|\[[\da-f:]+\])$/.test( name ) ? name : undefined;
}

/** Reads HONEST_HEADLINES_HOSTS. */
export function hostNamesIn( list = '' ): string[] {
	return ( list.match( /[^,\s]+/g ) ?? [] ).map( ( entry ) => {
		const name = hostNameOf( entry );
		if ( ! name ) {
			throw new Error(
				`HONEST_HEADLINES_HOSTS has "${ entry }", which is not a host. List each name in full, with commas between them.`
			);
		}
		return name;
	} );
}
