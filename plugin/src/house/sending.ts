import { __, sprintf } from '@wordpress/i18n';
import { pause } from '../editor/api/patiently.ts';
import { problemOf } from '../editor/api/problem.ts';
import { type Batch, type Place, type Scope, client } from './client.ts';
import type { DataSummary, PostFilter } from './contract.ts';

const POLL_MS = 700;
const RETRY_MS = [ 1_000, 3_000, 10_000, 20_000 ];

// `invalid_json` is what a gateway's error page becomes.
const PASSING = [
	'fetch_error',
	'offline_error',
	'invalid_json',
	'unreachable',
	'timeout',
	'shutting_down',
];

export interface Watch {
	signal?: AbortSignal;
	/** From 0 to 1. */
	onProgress?: ( share: number ) => void;
}

/** One lost piece must not cost an hour's upload. The server takes a repeat. */
async function persistently< Result >(
	request: () => Promise< Result >,
	signal?: AbortSignal
): Promise< Result > {
	for ( let attempt = 0; ; attempt++ ) {
		signal?.throwIfAborted();
		try {
			return await request();
		} catch ( error ) {
			const waitMs = RETRY_MS[ attempt ];
			if ( ! waitMs || ! PASSING.includes( problemOf( error ).code ) ) {
				throw error;
			}
			await pause( waitMs, signal );
		}
	}
}

/** The server removes by itself any that this misses. */
export function discard( id?: string ): void {
	if ( id ) {
		client.discard( id ).catch( () => {} );
	}
}

async function filled(
	name: string,
	fill: ( id: string ) => Promise< void >
): Promise< string > {
	const { id } = await client.open( name );
	try {
		await fill( id );
		return id;
	} catch ( error ) {
		discard( id );
		throw error;
	}
}

/** A browser will not read a file that has changed since it was chosen. In a request, that looks like a fault of the network. */
async function pieceOf(
	file: File,
	start: number,
	end: number
): Promise< Blob > {
	try {
		return new Blob( [ await file.slice( start, end ).arrayBuffer() ] );
	} catch {
		throw new Error(
			sprintf(
				/* translators: %s: A file's name. */
				__(
					'%s has changed since it was chosen. Choose it again.',
					'honest-headlines'
				),
				file.name
			)
		);
	}
}

/** Resolves to the upload's id. */
export function sendFile(
	file: File,
	pieceBytes: number,
	{ signal, onProgress }: Watch = {}
): Promise< string > {
	return filled( file.name, async ( id ) => {
		for ( let offset = 0; offset < file.size; offset += pieceBytes ) {
			const piece = await pieceOf( file, offset, offset + pieceBytes );
			await persistently(
				() => client.sendBytes( id, offset, piece ),
				signal
			);
			onProgress?.( ( offset + piece.size ) / file.size );
		}
	} );
}

/** The same for what WordPress writes itself. None of it passes through the browser. */
export function sendBatches(
	name: string,
	send: ( id: string, place: Place ) => Promise< Batch >,
	total: number,
	{ signal, onProgress }: Watch = {}
): Promise< string > {
	return filled( name, async ( id ) => {
		let batch: Batch = { after: 0, offset: 0, posts: 0, done: false };
		let sent = 0;
		while ( ! batch.done ) {
			const { after, offset } = batch;
			batch = await persistently(
				() => send( id, { after, offset } ),
				signal
			);
			sent += batch.posts;
			onProgress?.( Math.min( 1, sent / Math.max( 1, total ) ) );
		}
	} );
}

export async function sendPosts(
	scope: Scope,
	watch?: Watch
): Promise< string > {
	const { posts } = await client.count( scope );
	return sendBatches(
		'posts.jsonl',
		( id, place ) => client.sendPosts( id, place, scope ),
		posts,
		watch
	);
}

export async function summaryOf(
	id: string,
	filter: PostFilter,
	signal?: AbortSignal
): Promise< DataSummary > {
	let { preview } = await client.preview( id, filter );
	while ( ! preview?.data ) {
		// A server that has restarted must be asked again.
		const isLost = ! preview || preview.error?.code === 'shutting_down';
		if ( preview?.error && ! isLost ) {
			throw preview.error;
		}
		await pause( POLL_MS, signal );
		const ask = isLost
			? () => client.preview( id, filter )
			: () => client.upload( id );
		( { preview } = await persistently( ask, signal ) );
	}
	return preview.data;
}
