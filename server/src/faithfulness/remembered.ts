import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Claim, Models, Reading } from '../runtime/models.ts';

// Each takes about 3 kB, and holds none of the text.
const READINGS_KEPT = 1000;

const memories = new WeakMap< Models, LRUCache< string, Reading > >();

/** The model is not asked twice about one headline and excerpt, so an edit elsewhere in the article costs no run. */
export async function readOnce(
	models: Models,
	claim: Claim,
	signal?: AbortSignal
): Promise< Reading > {
	const owner = models.origin ?? models;
	const memory =
		memories.get( owner ) ?? new LRUCache( { max: READINGS_KEPT } );
	memories.set( owner, memory );
	const key = createHash( 'sha256' )
		.update( JSON.stringify( [ claim.headline, claim.sentences ] ) )
		.digest( 'base64' );
	const reading = memory.get( key ) ?? ( await models.read( claim, signal ) );
	memory.set( key, reading );
	return reading;
}
