import type { Span } from '../contract.ts';
import {
	LINE,
	PARAGRAPH,
	SPACE,
	separatorAround,
	stronger,
} from './separators.ts';

interface Word extends Span {
	node: Text;
	offset: number;
}

/** Markup as a reader takes it in, and the way back from text to nodes. */
export interface Reading {
	text: string;
	asides: Span[];
	words: Word[];
}

// Struck text is withdrawn, a footnote's marker would join the number before it, and a nested block is read by itself.
const UNREAD =
	'script, style, textarea, svg, s, del, strike, rt, sup[data-fn], [data-block]';
const ASIDE =
	'h1, h2, h3, h4, h5, h6, figcaption, caption, .wp-caption-text, .wp-caption-dd, .wp-block-pullquote';

// A shortcode counts only with attributes or as a closing tag, so that "[sic]" stays.
const TOKEN =
	/(?<shortcode>\[(?:\/[\w-]+|[\w-]+ [\w-]+=[^[\]]*)\])|(?<space>[ \t\n\r\f\u00a0]+)|[^ \t\n\r\f\u00a0\ufeff][^ \t\n\r\f\u00a0\ufeff[]*/g;

function raised( digits: string ): string {
	return digits.replace( /\d/g, ( digit ) =>
		'⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt( Number( digit ) )
	);
}

/** Reads saved markup and the editor's live elements alike, so that their texts agree. */
export function readingOf( root: Node, keepsLines = false ): Reading {
	const reading: Reading = { text: '', asides: [], words: [] };
	let gap = '';
	let captionFrom: number | undefined;

	const separate = ( separator: string ): void => {
		gap = stronger( gap, separator );
	};
	const closeAside = ( firstWord: number ): void => {
		const start = reading.words[ firstWord ]?.start;
		if ( start !== undefined ) {
			reading.asides.push( { start, end: reading.text.length } );
		}
	};
	const readShortcode = ( tag: string ): void => {
		separate( /^\[\/?caption\b/.test( tag ) ? PARAGRAPH : SPACE );
		if ( tag.startsWith( '[caption ' ) ) {
			captionFrom = reading.words.length;
		} else if ( tag === '[/caption]' && captionFrom !== undefined ) {
			closeAside( captionFrom );
			captionFrom = undefined;
		}
	};
	const readText = ( node: Text ): void => {
		const isRaised = node.parentElement?.closest( 'sup' );
		const hasLines = keepsLines || node.parentElement?.closest( 'pre' );
		for ( const match of node.data.matchAll( TOKEN ) ) {
			const { 0: token, index: offset, groups } = match;
			if ( groups?.shortcode ) {
				readShortcode( token );
			} else if ( groups?.space ) {
				separate( hasLines && token.includes( '\n' ) ? LINE : SPACE );
			} else {
				reading.text += reading.text && gap;
				gap = '';
				const start = reading.text.length;
				reading.text += isRaised ? raised( token ) : token;
				const end = reading.text.length;
				reading.words.push( { node, offset, start, end } );
			}
		}
	};
	const readElement = ( element: Element ): void => {
		const firstWord = reading.words.length;
		const separator = separatorAround( element );
		separate( separator );
		if ( ! element.matches( UNREAD ) ) {
			readChildren( element );
		}
		if (
			element.matches( ASIDE ) &&
			! element.parentElement?.closest( ASIDE )
		) {
			closeAside( firstWord );
		}
		separate( separator );
	};
	// `instanceof` fails on the nodes of the canvas, which has its own window.
	const readChildren = ( parent: Node ): void =>
		parent.childNodes.forEach( ( node ) => {
			if ( node.nodeType === node.TEXT_NODE ) {
				readText( node as Text );
			} else if ( node.nodeType === node.ELEMENT_NODE ) {
				readElement( node as Element );
			}
		} );

	readChildren( root );
	return reading;
}

export function rangeOf(
	{ words }: Reading,
	{ start, end }: Span
): Range | undefined {
	const first = words.find( ( word ) => word.end > start );
	const last = words.findLast( ( word ) => word.start < end );
	if ( ! first || ! last ) {
		return undefined;
	}
	const range = first.node.ownerDocument.createRange();
	range.setStart(
		first.node,
		first.offset + Math.max( start - first.start, 0 )
	);
	range.setEnd(
		last.node,
		last.offset + Math.min( end, last.end ) - last.start
	);
	return range;
}
