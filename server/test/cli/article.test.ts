import { expect, test } from 'vitest';
import { readArticleFile } from '../../src/cli/input/article.ts';

const BODY = 'Fish & chips cost £3–5.\n\nThe stall has 12 seats.';

test.each( [
	[ 'text', `Stall opens\n\n${ BODY }\n` ],
	[ 'text', `Stall opens\n${ BODY }` ],
	[
		'markdown',
		'# Stall *opens*\n\nFish & chips cost **£3–5**.\n\n![A stall](7.png)\n\nThe [stall](https://example.com/9) has\n12 seats.',
	],
	[ 'markdown', `---\ntitle: "Stall opens"\nyear: 2020\n---\n${ BODY }` ],
	[
		'html',
		'<h1>Stall opens</h1><p>Fish &amp; chips cost &pound;3&ndash;5.</p><script>let a = 7</script><p>The stall has <b>1</b>2 seats.</p>',
	],
	[ 'markdown', `#\u00a0Stall\u00a0opens\n\n${ BODY }` ],
	[
		'html',
		'<title>Stall opens</title><p>Fish &amp; chips cost £3–5.<p>The stall has 12 seats.',
	],
	[
		'html',
		'<html><head><title>The Herald</title></head><body><h1>The Herald</h1><nav>Top 10</nav><article><h1>Stall opens</h1><p>Fish &amp; chips cost £3–5.</p><aside>5 more stories</aside><p>The stall has 12 seats.</p></article></body></html>',
	],
] )( 'every %s form gives the same article (%#)', ( format, content ) => {
	expect( readArticleFile( content, format ) ).toEqual( {
		headline: 'Stall opens',
		body: BODY,
	} );
} );

test( 'a text that opens with a sentence has no headline, and loses nothing', () => {
	const body = 'The stall opened today.\n\nIt has 12 seats.';
	expect( readArticleFile( body, 'text' ) ).toEqual( { body } );
} );

test( 'wrapped lines are joined', () => {
	const first =
		'The stall, which opened on the harbour wall in spring, has taken £2';
	expect(
		readArticleFile( `Stall thrives\n\n${ first }\nmillion since.`, 'text' )
			.body
	).toBe( `${ first } million since.` );
} );

test( 'table cells do not fuse, and lists and subheadings gain no figures or capitals', () => {
	const { body } = readArticleFile(
		'<h2>Seats</h2><table><tr><td>12</td><td>5</td></tr></table><ol><li>Cod</li><li>Hake</li></ol>',
		'html'
	);
	expect( body.split( /\s*[\n|]\s*/ ).filter( Boolean ) ).toEqual( [
		'Seats',
		'12',
		'5',
		'Cod',
		'Hake',
	] );
} );

test( 'a footnote marker does not join its figure, and struck text is withdrawn', () => {
	const html =
		'<p>It cost 500<sup><a href="#n">1</a></sup> dollars for <del>41</del> 14 seats.';
	expect( readArticleFile( html, 'html' ).body ).toBe(
		'It cost 500¹ dollars for 14 seats.'
	);
} );

test.each( [
	[ 'markdown', `---\ntitle: >-\n  Stall\n  opens\n---\n${ BODY }` ],
	[ 'markdown', `--- \ntitle: Stall opens \n--- \n${ BODY }` ],
	[ 'markdown', `---\nnot: strict: yaml\n---\n# Stall opens\n\n${ BODY }` ],
	[
		'html',
		'<header><h1>The Herald</h1></header><h1>Stall opens</h1><p>It has 12 seats.',
	],
] )(
	'the headline is told from what stands before it in %s (%#)',
	( format, content ) => {
		expect( readArticleFile( content, format ).headline ).toBe(
			'Stall opens'
		);
	}
);
