import type { Span } from '../contract/shared.ts';
import type { Reading } from '../runtime/models.ts';
import { spanOf } from '../text/sentences.ts';
import { termsOf } from '../text/terms.ts';
import { bestOf, type Passage, type Passages } from './evidence.ts';
import { nextExcerpt } from './excerpt.ts';

// Each costs a reading of its own.
const MOST_EXCERPTS = 4;

interface Search {
	excerpt: Passage[];
	reading: Reading;
	read: ( excerpt: Passage[] ) => Promise< Reading >;
}

/** Neither another question nor the teaser over again is an answer. */
function canAnswer( teaser: string, { text, terms }: Passage ): boolean {
	const asked = termsOf( teaser );
	return (
		! /[?？]$/.test( text ) &&
		[ ...terms ].some( ( term ) => ! asked.includes( term ) )
	);
}

/** The sentence that answers a teaser. Before a long article's teaser is called bait, more of the article is read. */
export async function payoffOf(
	teaser: string,
	passages: Passages,
	threshold: number,
	{ excerpt, reading, read }: Search
): Promise< Span | null > {
	const seen = new Set( excerpt );
	for ( let count = 1; 1 - reading.bait < threshold; count++ ) {
		if ( count === MOST_EXCERPTS || seen.size === passages.all.length ) {
			return null;
		}
		excerpt = nextExcerpt( teaser, passages, seen );
		excerpt.forEach( ( passage ) => seen.add( passage ) );
		reading = await read( excerpt );
	}
	const best = bestOf( [ ...excerpt.entries() ], ( [ i, passage ] ) =>
		canAnswer( teaser, passage ) ? reading.payoff[ i ]! : 0
	);
	return best ? spanOf( best[ 1 ] ) : null;
}
