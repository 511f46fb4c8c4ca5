/** Our side is timed over HTTP, as WordPress sees it. An answer that skipped its work is an error. */
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import type { ServerAddress } from '../../../e2e/site/connect-site.ts';
import type { Check, CheckInput } from '../../src/contract/check.ts';
import { NDJSON } from '../../src/contract/suggest.ts';

export const SUGGESTIONS = 5;

async function post(
	{ url, token }: ServerAddress,
	route: string,
	input: object,
	accept = 'application/json'
): Promise< Response > {
	const response = await fetch( `${ url }/v1/${ route }`, {
		method: 'POST',
		headers: {
			accept,
			authorization: `Bearer ${ token }`,
			'content-type': 'application/json',
		},
		body: JSON.stringify( input ),
	} );
	if ( ! response.ok ) {
		throw new Error(
			`/v1/${ route } answered ${
				response.status
			}: ${ await response.text() }`
		);
	}
	return response;
}

export function completed( answer: Check ): Check {
	if ( answer.reason ) {
		throw new Error( `A check did not run: ${ answer.reason }` );
	}
	return answer;
}

export async function checkOn(
	server: ServerAddress,
	input: CheckInput
): Promise< Check > {
	return completed( await ( await post( server, 'check', input ) ).json() );
}

/** When each suggestion arrived, in milliseconds from the request. */
export async function suggestOn(
	server: ServerAddress,
	body: string
): Promise< number[] > {
	const start = performance.now();
	const response = await post(
		server,
		'suggest',
		{ body, count: SUGGESTIONS },
		NDJSON
	);
	const arrivals: number[] = [];
	for await ( const line of createInterface(
		Readable.fromWeb( response.body as ReadableStream )
	) ) {
		if ( 'error' in JSON.parse( line ) ) {
			throw new Error( `A suggestion failed: ${ line }` );
		}
		arrivals.push( performance.now() - start );
	}
	return arrivals;
}
