import { passageAt } from '../article/article.ts';
import type { Draft, Field } from '../article/draft.ts';
import { rangeOf, readingOf } from '../article/reading.ts';
import { type Quote, relocate } from '../article/relocate.ts';

/** A quote from the text of one element of the canvas. */
export interface Place {
	selector: string;
	quote: Quote;
}

// With the template shown, the title is a block, and a query loop may hold the titles of other posts.
const TITLE =
	'h1.editor-post-title, [data-type="core/post-title"]:not([data-type="core/query"] *)';

function placeInBody( draft: Draft, quote: Quote ): Place | undefined {
	const span = relocate( quote, draft.body );
	const clientId = span && passageAt( draft, span.start )?.clientId;
	if ( ! span || ! clientId ) {
		return undefined;
	}
	const own = draft.passages.filter( ( one ) => one.clientId === clientId );
	let source = '';
	let shift = 0;
	let previousEnd: number | undefined;
	for ( const { start, end } of own ) {
		// Keeps the separator between cells, and leaves out the text of inner blocks.
		const between = draft.body.slice( previousEnd ?? start, start );
		source += /[^\s|]/.test( between ) ? '\n' : between;
		if ( start <= span.start ) {
			shift = source.length - start;
		}
		source += draft.body.slice( start, end );
		previousEnd = end;
	}
	return {
		// Without the class, this would also match a row of the list view.
		selector: `.block-editor-block-list__block[data-block="${ clientId }"]`,
		quote: { source, start: span.start + shift, end: span.end + shift },
	};
}

/** The excerpt has no place on the canvas. */
export function placeOf(
	draft: Draft,
	field: Field,
	quote: Quote
): Place | undefined {
	if ( field === 'body' ) {
		return placeInBody( draft, quote );
	}
	return field === 'headline' ? { selector: TITLE, quote } : undefined;
}

export function rangeAt(
	canvas: Document,
	{ selector, quote }: Place
): Range | undefined {
	const element = canvas.querySelector( selector );
	if ( ! element ) {
		return undefined;
	}
	const reading = readingOf( element );
	const span = relocate( quote, reading.text );
	return span && rangeOf( reading, span );
}
