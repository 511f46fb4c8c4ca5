import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../contract/failure.ts';
import { Refusal, type Source } from './hub.ts';
import type { PinnedFile } from './recipe.ts';

const TRIES = 3;
const STALL_MS = 120_000;

interface Download {
	source: Source;
	pin: PinnedFile;
	target: string;
	onBytes: ( bytesSoFar: number ) => void;
	signal?: AbortSignal;
}

export function sizeOf( path: string ): number {
	return statSync( path, { throwIfNoEntry: false } )?.size ?? 0;
}

export async function sha256Of( path: string ): Promise< string > {
	const hash = createHash( 'sha256' );
	await pipeline( createReadStream( path ), hash );
	return hash.digest( 'hex' );
}

async function fetchRest(
	partial: string,
	{ source, pin, onBytes, signal }: Download
): Promise< void > {
	const stall = new AbortController();
	const timer = setTimeout(
		() => stall.abort( new Error( 'the download stalled' ) ),
		STALL_MS
	);
	try {
		const { offset, bytes } = await source.open(
			sizeOf( partial ),
			AbortSignal.any( [ stall.signal, ...( signal ? [ signal ] : [] ) ] )
		);
		await pipeline(
			async function* () {
				let done = offset;
				for await ( const chunk of bytes ) {
					timer.refresh();
					yield chunk;
					done += chunk.length;
					if ( done > pin.bytes ) {
						return;
					}
					onBytes( done );
				}
			},
			createWriteStream( partial, { flags: offset ? 'a' : 'w' } )
		);
	} finally {
		clearTimeout( timer );
	}
}

/** Resumes where an earlier try stopped. The file takes its name only once it has its pinned hash. */
export async function download( job: Download ): Promise< void > {
	const { source, pin, target, signal } = job;
	const partial = `${ target }.partial`;
	let furthest = 0;
	for ( let failures = 0; ;  ) {
		try {
			if ( sizeOf( partial ) < pin.bytes ) {
				await fetchRest( partial, job );
			}
			if ( ( await sha256Of( partial ) ) !== pin.sha256 ) {
				await rm( partial );
				throw new Error( 'its SHA-256 is not the one in the recipe' );
			}
			return await rename( partial, target );
		} catch ( error ) {
			signal?.throwIfAborted();
			// A poor connection that still gets further each time is worth staying with.
			failures = sizeOf( partial ) > furthest ? 1 : failures + 1;
			furthest = Math.max( furthest, sizeOf( partial ) );
			if ( error instanceof Refusal || failures === TRIES ) {
				throw new Error(
					`Could not fetch ${ source.label }: ${ messageOf(
						error
					) }.`
				);
			}
			await sleep( 500 * failures, undefined, { signal } );
		}
	}
}
