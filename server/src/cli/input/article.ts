import { marked } from 'marked';
import { parse } from 'node-html-parser';
import { parseDocument } from 'yaml';
import { textOfHtml } from '../../sources/html-text.ts';
import { unlessTooDeep } from '../../sources/nesting.ts';
import { unwrapped } from '../../sources/unwrap.ts';

export type ArticleFormat = 'text' | 'markdown' | 'html';

export interface ArticleFile {
	headline?: string;
	body: string;
}

const LONGEST_FIRST_LINE = 200;
const FRONT_MATTER = /^---[ \t]*\n([^]*?)\n---[ \t]*\n/;

function fromHtml( html: string ): ArticleFile {
	const page = parse( html );
	// A saved page has menus and other stories around the article.
	const [ longest ] = page
		.querySelectorAll( 'article' )
		.sort( ( a, b ) => b.rawText.length - a.rawText.length );
	const root = longest ?? page.querySelector( 'main' ) ?? page;
	const heading =
		( root === page ? undefined : root.querySelector( 'h1' ) ) ??
		// A masthead comes before the headline, and is inside a header.
		page
			.querySelectorAll( 'h1' )
			.find( ( h1 ) => ! h1.closest( 'header' ) ) ??
		page.querySelector( 'h1' ) ??
		page.querySelector( 'title' );
	heading?.remove();
	return {
		headline: heading
			? textOfHtml( heading.innerHTML ).replace( /\s+/g, ' ' ).trim()
			: undefined,
		body: textOfHtml( root.toString() )
			.replace( /\n{3,}/g, '\n\n' )
			.trim(),
	};
}

function fromMarkdown( markdown: string ): ArticleFile {
	const [ matter = '', fields = '' ] = FRONT_MATTER.exec( markdown ) ?? [];
	// Unlike parse(), this reads what it can of front matter that is not strict YAML.
	const title = parseDocument( fields, { schema: 'failsafe' } ).get(
		'title'
	);
	const { headline, body } = fromHtml(
		marked.parse( markdown.slice( matter.length ), { async: false } )
	);
	return {
		headline: typeof title === 'string' ? title.trim() : headline,
		body,
	};
}

function fromText( text: string ): ArticleFile {
	const [ first = '', ...others ] = text.trim().split( '\n' );
	const headline = first.trim();
	const rest = others.join( '\n' );
	const isHeadline =
		headline.length <= LONGEST_FIRST_LINE &&
		! /[,。，]$|\p{Ll}{2}\.$/u.test( headline ) &&
		! /^\p{Ll}/u.test( rest ) &&
		rest.trim() !== '';
	return isHeadline
		? { headline, body: unwrapped( rest.trim() ) }
		: { body: unwrapped( text.trim() ) };
}

const READERS = { text: fromText, markdown: fromMarkdown, html: fromHtml };

export function readArticleFile(
	content: string,
	format: ArticleFormat
): ArticleFile {
	// Text copied from a page has no-break spaces, which Markdown does not take for spaces.
	const text = content.replaceAll( '\u00a0', ' ' );
	return unlessTooDeep( () => READERS[ format ]( text ) );
}
