import { parse } from 'node-html-parser';
import type { Span } from '../contract/shared.ts';
import { textOfHtml } from '../sources/html-text.ts';

const ENTITY = /&(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/i;
const TAG =
	/<!--|<\/[a-z][a-z\d]*>|<(?:p|br|hr|div|img|li|h[1-6])(?:\s[^<>]*)?\/?>/i;
const NOT_FORMATTING = /<(?!\/?(?:em|i|b|strong|sup|sub|br)\s*\/?>)/gi;
const ASIDE = 'h1,h2,h3,h4,h5,h6,figcaption,caption,.wp-block-pullquote';
const PARAGRAPH = /<p[\s>]/i;

/** One has attributes or a closing tag, which tells it from an editor's [sic]. Its attributes hold IDs and widths, which are no evidence. */
const SHORTCODE =
	/\[(?:[a-z][\w-]*\s+[\w-]+=[^[\]]*|\/[a-z][\w-]*|caption|gallery|embed)\]/gi;

/** Entities and emphasis are read. Any other markup is part of the headline. */
export function headlineText( title: string ): string {
	return ENTITY.test( title ) || title.includes( '<' )
		? textOfHtml( title.replace( NOT_FORMATTING, '&lt;' ) )
				.replace( /\s+/g, ' ' )
				.trim()
		: title;
}

/** Plain text comes back untouched. */
export function bodyText( content: string ): string {
	const html = content.replace( SHORTCODE, ' ' );
	if ( html === content && ! TAG.test( html ) && ! ENTITY.test( html ) ) {
		return content;
	}
	// The classic editor saves line breaks in place of paragraph tags.
	return textOfHtml(
		PARAGRAPH.test( html )
			? html.replace( /\n\s*\n/g, '<p>' )
			: html.replace( /\n/g, '<br>' )
	)
		.replace( /\n{3,}/g, '\n\n' )
		.trim();
}

/** The lines of `body` that were subheadings, captions or pull quotes in `content`. */
export function asidesOf( content: string, body: string ): Span[] {
	const waiting = parse( content )
		.querySelectorAll( ASIDE )
		.flatMap( ( aside ) => textOfHtml( aside.innerHTML ).split( '\n' ) );
	return [ ...body.matchAll( /.+/g ) ].flatMap( ( { 0: line, index } ) => {
		// A pull quote may repeat a whole paragraph, which must stay evidence.
		const at = waiting.indexOf( line );
		return at < 0
			? []
			: waiting.splice( at, 1 ).map( () => ( {
					start: index,
					end: index + line.length,
			  } ) );
	} );
}
