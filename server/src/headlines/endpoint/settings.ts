export interface EndpointSettings {
	/** The whole address of the chat route. */
	url: string;
	model: string;
	key?: string;
	/** For one request, from its start to the end of its reply. */
	seconds: number;
}

const NAME = 'HONEST_HEADLINES_ENDPOINT';
// Node's fetch gives up by itself after that long a silence.
const MOST_SECONDS = 300;

/** No message repeats the address or the key, either of which may be secret. */
function chatUrl( base: string ): string {
	const url = URL.canParse( base ) ? new URL( base ) : undefined;
	if ( ! url || ! /^https?:$/.test( url.protocol ) ) {
		throw new Error(
			`${ NAME }_URL must look like http://127.0.0.1:8080/v1.`
		);
	}
	if ( url.username || url.password ) {
		throw new Error(
			`${ NAME }_URL must hold no user name or password. Put the key in ${ NAME }_KEY.`
		);
	}
	const path = url.pathname.replace( /(?:\/chat\/completions)?\/*$/, '' );
	url.pathname = `${ path || '/v1' }/chat/completions`;
	return url.href;
}

export function readEndpointSettings(
	env: NodeJS.ProcessEnv
): EndpointSettings | undefined {
	const read = ( part: string ): string | undefined =>
		env[ `${ NAME }_${ part }` ]?.trim() || undefined;
	const base = read( 'URL' );
	if ( ! base ) {
		return undefined;
	}
	const model = read( 'MODEL' );
	if ( ! model ) {
		throw new Error(
			`Set ${ NAME }_MODEL to the model’s name at the endpoint.`
		);
	}
	const key = read( 'KEY' );
	if ( key && /[^!-~]/.test( key ) ) {
		throw new Error(
			`${ NAME }_KEY must have no spaces, and only Latin letters, digits and punctuation.`
		);
	}
	const timeout = read( 'TIMEOUT' ) ?? '60';
	const seconds = Number( timeout );
	if ( ! ( seconds > 0 && seconds <= MOST_SECONDS ) ) {
		throw new Error(
			`${ NAME }_TIMEOUT is "${ timeout }". Give a number of seconds, up to ${ MOST_SECONDS }.`
		);
	}
	return { url: chatUrl( base ), model, key, seconds };
}
