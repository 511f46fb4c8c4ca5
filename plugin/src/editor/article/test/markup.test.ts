// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markupOf, readMarkup, replaceInMarkup } from '../markup.ts';
import { rangeOf } from '../reading.ts';

const textOf = ( html ) => readMarkup( html ).text;

function fixed( html, wrong, right ) {
	const start = textOf( html ).indexOf( wrong );
	return replaceInMarkup( html, { start, end: start + wrong.length }, right );
}

test.each( [
	[
		'an entity is its character',
		'3&ndash;5 deaths &amp; more',
		'3–5 deaths & more',
	],
	[
		'a link is its words',
		'See <a href="/2024/17">the <em>report</em></a>.',
		'See the report.',
	],
	[ 'a line break parts numbers', '12<br>5', '12\n5' ],
	[
		'cells do not fuse',
		'<table><tr><td>12</td><td>500</td></tr><tr><td>7</td></tr></table>',
		'12 | 500\n7',
	],
	[
		'paragraphs get a blank line and items a line',
		'<p>A</p><ul><li>B</li><li>C</li></ul>',
		'A\n\nB\nC',
	],
	[
		'a footnote marker is not a digit',
		'14<sup data-fn="a"><a href="#a">1</a></sup> shut',
		'14 shut',
	],
	[ 'a power is not a further digit', '10<sup>6</sup>', '10⁶' ],
	[ 'a struck figure is withdrawn', '<s>41</s> 14 shut', '14 shut' ],
	[
		'a note marker leaves its text',
		'1<mark class="wp-note" data-id="7">4</mark>',
		'14',
	],
	[
		'scripts and styles are not text',
		'A<script>1</script><style>b{}</style>',
		'A',
	],
	[
		'a shortcode goes and a bracket stays',
		'A[gallery ids="1,2"] said [sic]',
		'A said [sic]',
	],
	[ 'padding and extra spaces are dropped', '\ufeff A&nbsp; \n B ', 'A B' ],
	[ 'preformatted text keeps its lines', '<pre>12\n5</pre>', '12\n5' ],
] )( '%s', ( _, html, text ) => {
	expect( textOf( html ) ).toBe( text );
} );

test( 'the subheadings and captions of classic content are asides', () => {
	const { text, asides } = readMarkup(
		'<h2>Cuts</h2><p>Body.</p><p>[caption id="a_9" width="300"]<img src="a.png"> Two vans[/caption]</p><figure><figcaption>A map</figcaption></figure>'
	);
	expect(
		asides.map( ( { start, end } ) => text.slice( start, end ) )
	).toEqual( [ 'Cuts', 'Two vans', 'A map' ] );
} );

test( 'a fix keeps the formatting around it', () => {
	expect(
		fixed( 'R&amp;D 📚 <a href="/x">cuts <b>41</b></a> jobs', '41', '14' )
	).toBe( 'R&amp;D 📚 <a href="/x">cuts <b>14</b></a> jobs' );
} );

test( 'a fix across two formats takes the first, and leaves no empty tag', () => {
	expect(
		fixed( '<b>$4</b> <i><u>million</u></i> lost', '$4 million', '$4B' )
	).toBe( '<b>$4B</b> lost' );
} );

test( 'a fix is text, never markup', () => {
	expect( fixed( 'Only 9%', '9%', '<b>1%' ) ).toBe( 'Only &lt;b&gt;1%' );
} );

const word = fc.constantFrom(
	'&',
	'&amp;',
	'<',
	'<b>',
	'📚',
	'图书馆',
	'41',
	'"',
	'[sic]'
);

test( 'any headline reads back as it was written', () => {
	fc.assert(
		fc.property( fc.array( word ), ( words ) => {
			expect( textOf( markupOf( words.join( ' ' ) ) ) ).toBe(
				words.join( ' ' )
			);
		} ),
		{ seed: 1 }
	);
} );

test( 'offsets always lead back to the same characters', () => {
	fc.assert(
		fc.property( fc.array( word ), fc.array( word ), ( before, after ) => {
			const reading = readMarkup(
				`${ markupOf(
					before.join( '  ' )
				) }<br>5<em>,98</em>1${ markupOf( after.join( '' ) ) }`
			);
			const start = reading.text.indexOf( '5,981' );
			expect(
				String( rangeOf( reading, { start, end: start + 5 } ) )
			).toBe( '5,981' );
		} ),
		{ seed: 1 }
	);
} );
