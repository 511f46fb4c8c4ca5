import { termsOf } from '../text/terms.ts';
import { CUES } from './cues.ts';
import {
	bestOf,
	evidenceFor,
	overlap,
	sizeOf,
	type Passage,
	type Passages,
} from './evidence.ts';

/** How much of an article the model reads for one headline, in tokens, roughly. */
export const EXCERPT_SIZE = 400;

// How much of a sentence's relevance passes to its neighbour.
const SPREAD = 0.7;

/** As many as fit, taken in the order given. */
function fill( candidates: Passage[], size: number ): Passage[] {
	const taken = new Set< Passage >();
	let room = size;
	for ( const passage of candidates ) {
		if ( ! taken.has( passage ) ) {
			room -= sizeOf( passage.text );
			if ( room < 0 ) {
				break;
			}
			taken.add( passage );
		}
	}
	return [ ...taken ];
}

function closenessTo( terms: Set< string >, passages: Passages ): number[] {
	const overlaps = passages.all.map( ( passage ) =>
		overlap(
			[ ...passage.terms ].filter( ( term ) => terms.has( term ) ),
			passage,
			passages
		)
	);
	const most = overlaps.reduce( ( a, b ) => Math.max( a, b ), 1 );
	return overlaps.map( ( value ) => value / most );
}

function spread( values: number[] ): number[] {
	const running = ( list: number[] ): number[] => {
		let sum = 0;
		return list.map( ( value ) => ( sum = value + SPREAD * sum ) );
	};
	const fromAfter = running( values.toReversed() ).reverse();
	return running( values ).map( ( value, i ) => value + fromAfter[ i ]! );
}

/**
 * A denial or an answer seldom repeats the headline's words. It stands near
 * the sentences that do, or shares words with them.
 */
function byRelevance(
	headline: string,
	evidence: Passage[],
	passages: Passages
): Passage[] {
	const direct = closenessTo( new Set( termsOf( headline ) ), passages );
	const indirect = closenessTo( evidence[ 0 ]?.terms ?? new Set(), passages );
	const scores = spread(
		direct.map( ( value, i ) => value ** 2 + indirect[ i ]! )
	);
	return [ ...passages.all.keys() ]
		.sort( ( a, b ) => scores[ b ]! - scores[ a ]! )
		.map( ( i ) => passages.all[ i ]! );
}

/** A story can run for pages before it says that what it opened with is not so. */
function denialOf( lead: Passage, passages: Passages ): Passage[] {
	const denial = bestOf( passages.all, ( passage ) =>
		passage.start > lead.start && CUES.denial.test( passage.text )
			? overlap( lead.terms, passage, passages )
			: 0
	);
	return denial ? [ denial ] : [];
}

/** What the model reads: the whole of a short article, or the parts of a long one that bear on the headline. */
export function excerptFor(
	headline: string,
	passages: Passages,
	size = EXCERPT_SIZE
): Passage[] {
	const closest = evidenceFor( headline, passages, 3 );
	const evidence = closest[ 0 ]
		? [ ...closest, ...denialOf( closest[ 0 ], passages ) ]
		: [];
	// Most headlines for one story then share an excerpt, which is read only once.
	const opening = fill( passages.all, size );
	if ( evidence.every( ( passage ) => opening.includes( passage ) ) ) {
		return opening;
	}
	// The lead says who "he" and "the company" are, even when it shares no word with the headline.
	return fill(
		[
			...evidence,
			passages.all[ 0 ]!,
			...byRelevance( headline, evidence, passages ),
		],
		size
	).sort( ( a, b ) => a.start - b.start );
}

/** The most relevant of what has not been read, after the sentence that sets the subject. */
export function nextExcerpt(
	headline: string,
	passages: Passages,
	seen: Set< Passage >
): Passage[] {
	const evidence = evidenceFor( headline, passages, 1 );
	const unread = byRelevance( headline, evidence, passages ).filter(
		( passage ) => ! seen.has( passage )
	);
	return fill( [ ...evidence, ...unread ], EXCERPT_SIZE ).sort(
		( a, b ) => a.start - b.start
	);
}
