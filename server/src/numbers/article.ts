import type { Language, Span } from '../contract/shared.ts';
import type { Quantity } from './quantity.ts';
import { readLists, type List } from './read/lists.ts';
import { blank, readPassage, type Passage } from './read/passage.ts';
import type { Hit } from './words/phrases.ts';

/** A body, read once for any number of claims. Its asides are blanked out of the passage. */
export interface Article extends Passage {
	body: string;
	/** In order, and none overlaps another. */
	asides: Span[];
	/** The year of a date stamp at the top, from which "ago" and ages are counted. */
	dateline?: Quantity;
	/** The first "this year", "last year" and so on, with their distance from now. */
	relativeYears: Hit< number >[];
	hasRelativeDates: boolean;
	lists: List[];
	/** The quantities in order of size, for bodies too long to search whole. */
	bySize: Quantity[];
}

function disjoint( spans: Span[], length: number ): Span[] {
	let reached = 0;
	return spans
		.toSorted( ( a, b ) => a.start - b.start )
		.flatMap( ( span ) => {
			const start = Math.max( reached, span.start );
			const end = Math.min( length, span.end );
			reached = Math.max( reached, end );
			return start < end ? [ { start, end } ] : [];
		} );
}

const DATELINE_REACH = 60;
const BEFORE_A_STAMP =
	/^[\s(（]*(?:[A-Z][A-Za-z ]+, |(?:Published|Updated):? |\p{sc=Han}{2,8})?$/u;
const AFTER_A_STAMP = /^日?(?:\s*[\n)）(—–|-]|,?\s+[\dA-Z]|[电電讯訊]|消息)/;
const MOST_RELATIVE_YEARS = 20;

/** A whole date that opens the body and is no part of a sentence. */
function datelineOf( { quantities, text }: Passage ): Quantity | undefined {
	const parts = quantities.slice( 0, 3 );
	const [ start = 0, end = 0 ] = [
		parts[ 0 ]?.span.start,
		parts[ 2 ]?.span.end,
	];
	const isADate =
		parts
			.map( ( { kind } ) => kind )
			.sort()
			.join() === 'day,month,year' && end < DATELINE_REACH;
	return isADate &&
		BEFORE_A_STAMP.test( text.slice( 0, start ) ) &&
		AFTER_A_STAMP.test( text.slice( end, end + 8 ) )
		? parts.find( ( { kind } ) => kind === 'year' )
		: undefined;
}

/** `asides` are the subheadings, pull quotes and captions. They restate the body, so they are never evidence. */
export function readArticle(
	body: string,
	lang: Language,
	asides: Span[] = []
): Article {
	const apart = disjoint( asides, body.length );
	const passage = readPassage( blank( body, apart, '\n' ), lang );
	const { relativeYear, relativeDate } = passage.words.cues;
	const whole = { start: 0, end: body.length };
	return {
		...passage,
		relativeYears: relativeYear
			.within( passage.folded, whole )
			.slice( 0, MOST_RELATIVE_YEARS ),
		hasRelativeDates:
			relativeDate.within( passage.folded, whole ).length > 0,
		body,
		asides: apart,
		dateline: datelineOf( passage ),
		lists: readLists( body, passage, apart ),
		bySize: passage.quantities.toSorted( ( a, b ) => a.value - b.value ),
	};
}
