import { convert, type HtmlToTextOptions } from 'html-to-text';
import { marked } from 'marked';

export type ArticleFormat = 'text' | 'markdown' | 'html';

export interface ArticleFile {
	headline?: string;
	body: string;
}

const LONGEST_FIRST_LINE = 200;
const FRONT_MATTER = /^---\n([^]*?)\n---\n/;

function textOf(
	html: string,
	roots: string[],
	skipped: string[] = []
): string {
	const formats = {
		skip: [ 'img', 'hr', 'script', 'style', 'template', ...skipped ],
		inline: [ 'a' ],
		paragraph: [
			'h1',
			'h2',
			'h3',
			'h4',
			'h5',
			'h6',
			'blockquote',
			'ul',
			'ol',
			'table',
			'figcaption',
		],
		block: [ 'li', 'tr', 'dt', 'dd', 'caption' ],
	};
	const options: HtmlToTextOptions = {
		wordwrap: false,
		baseElements: { selectors: roots, returnDomByDefault: ! roots.length },
		selectors: [
			...Object.entries( formats )
				.reverse()
				.flatMap( ( [ format, tags ] ) =>
					tags.map( ( selector ) => ( { selector, format } ) )
				),
			// Without a mark between them, the cells 12 and 5 would read as one figure.
			...[ 'td', 'th' ].map( ( selector ) => ( {
				selector,
				format: 'inlineSurround',
				options: { suffix: ' | ' },
			} ) ),
		],
	};
	return convert( html, options ).trim();
}

function fromHtml( html: string ): ArticleFile {
	// A saved page has menus and related stories around the article.
	const root = [ 'article', 'main', 'body' ]
		.filter( ( tag ) => textOf( html, [ tag ] ) )
		.slice( 0, 1 );
	const headline = [ ...root.map( ( tag ) => `${ tag } h1` ), 'h1', 'title' ]
		.map(
			( selector ) => textOf( html, [ selector ] ).split( '\n\n' )[ 0 ]
		)
		.find( Boolean );
	return {
		headline: headline?.replace( /\s+/g, ' ' ),
		body: textOf( html, root, [ 'h1', 'title', 'nav', 'aside', 'footer' ] ),
	};
}

function fromMarkdown( markdown: string ): ArticleFile {
	const [ matter = '', fields = '' ] = FRONT_MATTER.exec( markdown ) ?? [];
	const title = /^title: *(["']?)(.+)\1 *$/im.exec( fields )?.[ 2 ];
	const { headline, body } = fromHtml(
		marked.parse( markdown.slice( matter.length ), { async: false } )
	);
	return { headline: title ?? headline, body };
}

/** A long line that stops in mid-sentence was wrapped, and goes on in the next. */
function unwrapped( text: string ): string {
	return text.replace(
		/^(.{50,100}[\p{L}\p{N},%]) *\n(?=[\p{L}\p{N}$£€"“(])/gmu,
		'$1 '
	);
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
	return READERS[ format ]( content );
}
