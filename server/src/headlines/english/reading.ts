import type { Story } from '../../check/story.ts';
import type { Span } from '../../contract/shared.ts';
import { evidenceFor, type Passage } from '../../faithfulness/evidence.ts';

const INSTRUCTION = 'Write a title for this article:';
// In characters: about as much as the generator was trained to read.
const OPENING = 900;
// A wire story's time stamp and dateline would end up in the headline.
const DATELINE =
	/^(?:\([^)]{0,40}\d[^)]{0,20}\)|[\p{Lu} ,.]{3,30}(?:\(\w+\))?(?: ?[—–]+| -+|--+)) */u;

/** What the generator is given to read. Training and suggesting both make it here. */
export interface Reading {
	text: string;
	passages: Passage[];
	/** Where a span of the body lies in `text`, if it was read. */
	locate: ( span: Span ) => Span | undefined;
	/** Where the headline to rework lies in `text`. */
	draft?: Span;
}

/** One character for one, so that offsets hold. */
export function straighten( text: string ): string {
	return text.replace( /[‘’]/g, "'" ).replace( /[“”]/g, '"' );
}

/** Enough to build a headline on. */
export function saysMuch( { terms }: Passage ): boolean {
	return terms.size >= 6;
}

export function leadOf( { passages }: Reading ): Passage | undefined {
	return passages.find( saysMuch ) ?? passages[ 0 ];
}

/** The first sentences, as many as fit in so many characters. */
export function openingOf( story: Story, size: number ): Passage[] {
	const { all } = story.passages();
	let length = 0;
	const past = all.findIndex(
		( { text } ) => ( length += text.length ) > size
	);
	return past < 0 ? all : all.slice( 0, Math.max( 1, past ) );
}

export function readingOf( passages: Passage[], headline?: string ): Reading {
	let text = headline ? `${ INSTRUCTION } ${ headline }.` : INSTRUCTION;
	const draft = headline
		? { start: INSTRUCTION.length + 1, end: text.length }
		: undefined;
	const inOrder = [ ...new Set( passages ) ].sort(
		( a, b ) => a.start - b.start
	);
	const places = inOrder.map( ( passage, i ) => {
		const kept =
			i < 2 ? passage.text.replace( DATELINE, '' ) : passage.text;
		text += ` ${ kept }`;
		return {
			start: passage.end - kept.length,
			end: passage.end,
			shift: text.length - passage.end,
		};
	} );
	return {
		text: straighten( text ),
		passages: inOrder,
		draft,
		locate( { start, end } ) {
			const place = places.find(
				( one ) => one.start < end && start < one.end
			);
			return (
				place && {
					start: Math.max( start, place.start ) + place.shift,
					end: Math.min( end, place.end ) + place.shift,
				}
			);
		},
	};
}

/** The opening, and the evidence for a headline to rework. */
export function firstReading( story: Story, headline?: string ): Reading {
	return readingOf(
		[
			...openingOf( story, OPENING ),
			...( headline ? evidenceFor( headline, story.passages(), 2 ) : [] ),
		],
		headline
	);
}
