/** The model-written headlines in server/train/data, for articles that are not in this repository. */
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { readRows } from '../../eval/rows.ts';
import type { Language } from '../../src/contract/shared.ts';
import type { Rewrite } from '../../src/training/examples/told.ts';

export type { Rewrite };

export function idOf( body: string ): string {
	return createHash( 'sha256' ).update( body ).digest( 'hex' ).slice( 0, 12 );
}

/** One article in sixteen is kept from the generators' training. */
export function isReserved( body: string ): boolean {
	return idOf( body ).startsWith( 'f' );
}

/** By the id of the article. */
export function readRewrites( lang: Language ): Map< string, Rewrite[] > {
	return new Map(
		readRows< { id: string; headlines: Rewrite[] } >(
			fileURLToPath(
				new URL( `../data/rewrites-${ lang }.jsonl`, import.meta.url )
			)
		).map( ( { id, headlines } ) => [ id, headlines ] )
	);
}
