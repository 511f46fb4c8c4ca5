import { createHash } from 'node:crypto';
import { mo } from 'gettext-parser';
import {
	translatedStrings,
	translationOf,
	withStrings,
	type Catalogue,
} from './catalogue.ts';
import { DOMAIN, type SourceString } from './source-strings.ts';

/** The JSON that `wp.i18n` takes. */
function scriptTranslations(
	locale: string,
	catalogue: Catalogue,
	strings: SourceString[]
): string {
	const messages = Object.fromEntries(
		strings
			.filter( ( { files } ) =>
				files.some( ( file ) => /\.tsx?$/.test( file ) )
			)
			.map( ( string ) => [
				string.context
					? `${ string.context }\u0004${ string.text }`
					: string.text,
				translationOf( catalogue, string ),
			] )
	);
	const header = {
		domain: 'messages',
		lang: locale,
		'plural-forms': catalogue.headers[ 'Plural-Forms' ],
	};
	return JSON.stringify( {
		domain: 'messages',
		locale_data: { messages: { '': header, ...messages } },
	} );
}

/** The files that WordPress loads, by name. It finds a script's by the MD5 of the script's path in the plugin. */
export function compile(
	locale: string,
	catalogue: Catalogue,
	scripts: string[]
): Map< string, Buffer | string > {
	const translated = translatedStrings( catalogue );
	const json = scriptTranslations( locale, catalogue, translated );
	const name = `${ DOMAIN }-${ locale }`;
	return new Map< string, Buffer | string >( [
		[ `${ name }.mo`, mo.compile( withStrings( catalogue, translated ) ) ],
		...scripts.map( ( script ): [ string, string ] => [
			`${ name }-${ createHash( 'md5' )
				.update( script )
				.digest( 'hex' ) }.json`,
			json,
		] ),
	] );
}
