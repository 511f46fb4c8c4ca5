import { compile } from 'html-to-text';
import { marked } from 'marked';
import { parse } from 'node-html-parser';
import { parseDocument } from 'yaml';

export type ArticleFormat = 'text' | 'markdown' | 'html';

export interface ArticleFile {
	headline?: string;
	body: string;
}

const LONGEST_FIRST_LINE = 200;
const FRONT_MATTER = /^---\n([^]*?)\n---\n/;

const TAGS_OF_FORMAT = {
	skip: 'img hr script style template title nav aside footer del s strike rt',
	inline: 'a',
	raised: 'sup',
	paragraph: 'h1 h2 h3 h4 h5 h6 blockquote ul ol table figcaption',
	block: 'li tr dt dd caption',
};

const textOf = compile( {
	wordwrap: false,
	formatters: {
		// A footnote's marker or a power must not join the figure before it.
		raised( element, walk, builder ) {
			builder.pushWordTransform( ( word ) =>
				word.replace( /\d/g, ( digit ) =>
					'⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt( Number( digit ) )
				)
			);
			walk( element.children, builder );
			builder.popWordTransform();
		},
	},
	selectors: [
		...Object.entries( TAGS_OF_FORMAT ).flatMap( ( [ format, tags ] ) =>
			tags.split( ' ' ).map( ( selector ) => ( { selector, format } ) )
		),
		// Without a mark between them, the cells 12 and 5 would read as one figure.
		...[ 'td', 'th' ].map( ( selector ) => ( {
			selector,
			format: 'inlineSurround',
			options: { suffix: ' | ' },
		} ) ),
	],
} );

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
			? textOf( heading.innerHTML ).replace( /\s+/g, ' ' ).trim()
			: undefined,
		body: textOf( root.toString() )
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
	// Text copied from a page has no-break spaces, which Markdown does not take for spaces.
	return READERS[ format ]( content.replaceAll( '\u00a0', ' ' ) );
}
