import { compile } from 'html-to-text';

const TAGS_OF_FORMAT = {
	skip: 'img hr script style template title nav aside footer del s strike rt',
	inline: 'a',
	raised: 'sup',
	paragraph: 'h1 h2 h3 h4 h5 h6 blockquote ul ol table figcaption',
	block: 'li tr dt dd caption',
};

/** Markup as a reader takes it in, with a blank line between paragraphs. */
export const textOfHtml = compile( {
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
