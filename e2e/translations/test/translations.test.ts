import { mo, po } from 'gettext-parser';
import { expect, test } from 'vitest';
import { inProject } from '../../site/paths.ts';
import { faultsOf, readCatalogues, withStrings } from '../catalogue.ts';
import { compile } from '../compile.ts';
import { sourceStrings, stringsIn } from '../source-strings.ts';

const catalogueOf = ( entries ) =>
	po.parse(
		`msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n${ entries }`
	);

test.each( [ 'zh_CN', 'zh_TW' ] )(
	'%s translates every string; if not, run `npm run translations` and fill in the gaps',
	( locale ) => {
		const catalogue = readCatalogues(
			inProject( 'plugin', 'languages' )
		).get( locale );
		const strings = sourceStrings( inProject( 'plugin' ) );
		expect( faultsOf( catalogue, strings ) ).toEqual( [] );

		// The references decide which strings the scripts get.
		const built = ( from ) =>
			compile( locale, from, [ 'build/editor.js' ] );
		expect( [ ...built( catalogue ).values() ][ 1 ] ).toBe(
			[ ...built( withStrings( catalogue, strings ) ).values() ][ 1 ]
		);
	}
);

test.each( [
	[ 'msgstr "%2$d 之 %1$s"', [] ],
	[ 'msgstr ""', [ 'Not translated: %s of %d' ] ],
	[ 'msgstr "%s"', [ 'Placeholders differ: %s of %d' ] ],
	[ 'msgstr "%d 之 %s"', [ 'Placeholders differ: %s of %d' ] ],
	[ 'msgstr "%s 之 %d%"', [ 'Placeholders differ: %s of %d' ] ],
] )( 'a translation is held to its placeholders: %s', ( line, faults ) => {
	expect(
		faultsOf( catalogueOf( `msgid "%s of %d"\n${ line }` ), [
			{ context: '', text: '%s of %d' },
		] )
	).toEqual( faults );
} );

test( 'strings are found in PHP and in TypeScript, and one that cannot be translated is refused', () => {
	const found = ( ...args ) => [ ...stringsIn( ...args ) ];
	expect(
		found(
			'a.php',
			"<?php f( esc_html_x( 'It\\'s, (so', 'tab', 'honest-headlines' ), _n( 'a', 'b', max( 1, 2 ), 'honest-headlines' ) );"
		)
	).toMatchObject( [
		{ context: 'tab', text: "It's, (so" },
		{ text: 'a', plural: 'b' },
	] );
	expect(
		found( 'a.tsx', "<b title={ __( 'Pin', 'honest-headlines' ) } />" )
	).toMatchObject( [ { text: 'Pin' } ] );
	expect( () => found( 'a.php', "<?php __( 'Pin' );" ) ).toThrow( 'a.php:1' );
	expect( () => found( 'a.ts', "__( x, 'honest-headlines' )" ) ).toThrow(
		'plain literals'
	);
} );

test( 'PHP gets every translation, and a script gets those of the scripts, under the name that WordPress asks for', () => {
	const files = compile(
		'zh_CN',
		catalogueOf(
			'#: a.php\nmsgid "Queue"\nmsgstr "队列"\n\n#: a.tsx\nmsgctxt "style"\nmsgid "Any"\nmsgstr "不限"\n\n#, fuzzy\n#: a.tsx\nmsgid "Pin"\nmsgstr "针"'
		),
		[ 'build/editor.js' ]
	);
	const { translations } = mo.parse(
		files.get( 'honest-headlines-zh_CN.mo' )
	);
	expect( translations[ '' ].Queue.msgstr ).toEqual( [ '队列' ] );
	const json = files.get(
		'honest-headlines-zh_CN-bd9d846c46a7db932132769a31899831.json'
	);
	expect( JSON.parse( json ).locale_data.messages ).toEqual( {
		'': expect.objectContaining( { lang: 'zh_CN' } ),
		'style\u0004Any': [ '不限' ],
	} );
} );
