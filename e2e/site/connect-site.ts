import { readSamples, type Sample } from './drafts/samples.ts';

export interface ServerAddress {
	url: string;
	token: string;
	trainingToken?: string;
}

/** Fields of the plugin's option. One that is left out keeps its value. */
export type DeskSettings = Partial< {
	gate: Record< string, 'off' | 'warn' | 'require' >;
	when_unchecked: 'allow' | 'hold';
} >;

export interface Draft extends Sample {
	id: number;
}

/**
 * Points a running site's plugin at a server, and returns the sample drafts that
 * still exist. The first call also installs WordPress. It works from any process.
 */
export async function connectSite(
	site: { url: string; key: string },
	{ url, token, trainingToken = '' }: ServerAddress,
	settings: DeskSettings = {},
	signal?: AbortSignal
): Promise< Draft[] > {
	const response = await fetch( `${ site.url }/demo-setup.php`, {
		method: 'POST',
		headers: { 'Content-Type': 'application/json' },
		body: JSON.stringify( {
			key: site.key,
			server: {
				url,
				token,
				training_token: trainingToken,
				training_url: url,
				...settings,
			},
			samples: readSamples(),
		} ),
		redirect: 'manual',
		signal,
	} );
	const text = await response.text();
	if ( ! response.ok || ! text.startsWith( '[' ) ) {
		throw new Error(
			`WordPress could not be set up (HTTP ${ response.status }). See data/debug.log in the site's folder.\n${ text }`
		);
	}
	return JSON.parse( text ) as Draft[];
}
