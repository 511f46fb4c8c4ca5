import { existsSync, createReadStream } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { messageOf } from '../../contract/failure.ts';
import type { Recipe } from './recipe.ts';

export interface Source {
	/** Names the file in messages. */
	label: string;
	/** The file's bytes from `offset` on, or from the start if the source cannot skip. */
	open: (
		offset: number,
		signal: AbortSignal
	) => Promise< { offset: number; bytes: AsyncIterable< Uint8Array > } >;
}

/** Trying again will not help. */
export class Refusal extends Error {}

/** `hub` is the address of a model hub, or a folder that holds OWNER/MODEL/FILE. */
export function sourceOf(
	hub: string,
	{ repository, revision }: Recipe[ 'base' ],
	name: string
): Source {
	return /^https?:\/\//i.test( hub )
		? remote(
				`${ hub.replace(
					/\/+$/,
					''
				) }/${ repository }/resolve/${ revision }/${ name }`
		  )
		: local( join( hub, repository, name ) );
}

function local( path: string ): Source {
	return {
		label: path,
		async open( offset, signal ) {
			if ( ! existsSync( path ) ) {
				throw new Refusal( 'there is no such file' );
			}
			const bytes = createReadStream( path, { start: offset, signal } );
			return { offset, bytes };
		},
	};
}

/** A mirror's address may hold a password. It goes in a header, since the address is shown in errors and in health. */
function remote( address: string ): Source {
	const [ , scheme, login, rest ] = /^(\w+:\/\/)(?:([^/]*)@)?(.*)$/s.exec(
		address
	)!;
	const url = `${ scheme }${ rest }`;
	const authorization =
		login &&
		`Basic ${ Buffer.from( unescape( login ) ).toString( 'base64' ) }`;
	return {
		label: url,
		async open( offset, signal ) {
			const response = await fetch( url, {
				headers: {
					...( offset > 0 && { range: `bytes=${ offset }-` } ),
					...( authorization && { authorization } ),
				},
				signal,
			} ).catch( ( error: Error ) => {
				throw new Error( messageOf( error.cause ?? error ) );
			} );
			const { status, body } = response;
			if ( ! response.ok || ! body ) {
				await body?.cancel();
				const Fault = status >= 500 || status === 429 ? Error : Refusal;
				throw new Fault( `the hub answered ${ status }` );
			}
			return {
				offset: status === 206 ? offset : 0,
				bytes: body as unknown as AsyncIterable< Uint8Array >,
			};
		},
	};
}
