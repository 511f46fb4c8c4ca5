import type { Span } from '../contract.ts';
import { type Reading, rangeOf, readingOf } from './reading.ts';

// A template's content is inert: it runs no script and loads no image.
function parse( html: string ): HTMLTemplateElement {
	const template = document.createElement( 'template' );
	template.innerHTML = html;
	return template;
}

export function readMarkup( html: string, keepsLines = false ): Reading {
	return readingOf( parse( html ).content, keepsLines );
}

/** Markup that shows `text` as it is. Titles are stored as markup too. */
export function markupOf( text: string ): string {
	return text.replaceAll( '&', '&amp;' ).replaceAll( '<', '&lt;' );
}

function removeIfEmpty( element: Element | null ): void {
	if ( element?.innerHTML === '' ) {
		const parent = element.parentElement;
		element.remove();
		removeIfEmpty( parent );
	}
}

/** Replaces a span of the markup's text. The new text takes the format of the first character that it replaces. */
export function replaceInMarkup(
	html: string,
	span: Span,
	replacement: string
): string {
	const template = parse( html );
	const range = rangeOf( readingOf( template.content ), span );
	if ( ! range ) {
		return html;
	}
	const node = range.startContainer as Text;
	const offset = range.startOffset;
	const lastParent = range.endContainer.parentElement;
	range.deleteContents();
	node.insertData( offset, replacement );
	removeIfEmpty( lastParent );
	return template.innerHTML;
}
