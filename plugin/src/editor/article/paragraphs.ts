import type { Span } from '../contract.ts';
import type { Article, Passage } from './article.ts';
import { CELL, LINE, PARAGRAPH } from './separators.ts';

/** Classic content and Custom HTML hold many paragraphs in one block, among their lists and tables. */
function paragraphsIn(
	{ name, path, html, start, end }: Passage,
	body: string
): Span[] {
	if ( name === 'core/paragraph' ) {
		return [ { start, end } ];
	}
	if (
		name === 'core/list-item' ||
		path.length > 1 ||
		path[ 0 ] === 'citation' ||
		path[ 0 ] === 'summary'
	) {
		return [];
	}
	const hasList = /<li\b/i.test( html );
	let from = start;
	return body
		.slice( start, end )
		.split( PARAGRAPH )
		.flatMap( ( text ) => {
			const span = { start: from, end: from + text.length };
			from = span.end + PARAGRAPH.length;
			return text.includes( CELL ) || ( hasList && text.includes( LINE ) )
				? []
				: span;
		} );
}

/**
 * The paragraph that an offset is in, or else the last one before it, counted from 1.
 * A writer does not count subheadings, pull quotes, captions, lists, tables or empty lines.
 */
export function paragraphAt(
	{ body, asides, passages }: Article,
	offset: number
): { number: number; isInside: boolean } {
	const upToHere = passages
		.flatMap( ( passage ) => paragraphsIn( passage, body ) )
		.filter(
			( { start } ) =>
				start <= offset &&
				! asides.some(
					( aside ) => aside.start <= start && start < aside.end
				)
		);
	return {
		number: upToHere.length,
		isInside: offset < ( upToHere.at( -1 )?.end ?? 0 ),
	};
}
