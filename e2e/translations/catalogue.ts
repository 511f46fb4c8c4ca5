import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { po, type GetTextTranslations } from 'gettext-parser';
import { DOMAIN, type SourceString } from './source-strings.ts';

export type Catalogue = GetTextTranslations;

const PLACEHOLDER = /%%|%(?:(\d+)\$)?([sd])|<\/?\w+ ?\/?>/g;

/** By locale. */
export function readCatalogues( folder: string ): Map< string, Catalogue > {
	return new Map(
		readdirSync( folder )
			.filter( ( file ) => file.endsWith( '.po' ) )
			.map( ( file ) => [
				file.slice( `${ DOMAIN }-`.length, -'.po'.length ),
				po.parse( readFileSync( join( folder, file ) ) ),
			] )
	);
}

/** Empty if there is none, or if it is marked as a guess. */
export function translationOf(
	{ translations }: Catalogue,
	{ context, text }: Pick< SourceString, 'context' | 'text' >
): string[] {
	const entry = translations[ context ]?.[ text ];
	return entry?.msgstr.every( Boolean ) &&
		! entry.comments?.flag?.includes( 'fuzzy' )
		? entry.msgstr
		: [];
}

/** Those that it has a translation for. */
export function translatedStrings( catalogue: Catalogue ): SourceString[] {
	return Object.values( catalogue.translations )
		.flatMap( ( entries ) => Object.values( entries ) )
		.map( ( entry ) => ( {
			context: entry.msgctxt ?? '',
			text: entry.msgid,
			plural: entry.msgid_plural,
			files: entry.comments?.reference?.split( /\s+/ ) ?? [],
		} ) )
		.filter(
			( string ) =>
				string.text && translationOf( catalogue, string ).length
		);
}

/** A translation may put them in another order, if it numbers them. A lone percent sign would break sprintf(). */
function placeholdersOf( text: string, isFormat: boolean ): string {
	let next = 1;
	const found = [ ...text.matchAll( PLACEHOLDER ) ].map(
		( [ whole, place, type ] ) =>
			type ? `%${ place ?? next++ }$${ type }` : whole
	);
	const stray = isFormat && text.replace( PLACEHOLDER, '' ).includes( '%' );
	return [ ...new Set( found ), ...( stray ? [ '%' ] : [] ) ].sort().join();
}

export function faultsOf(
	catalogue: Catalogue,
	strings: SourceString[]
): string[] {
	return strings.flatMap( ( string ) => {
		const forms = translationOf( catalogue, string );
		if ( ! forms.length ) {
			return `Not translated: ${ string.text }`;
		}
		const source = string.plural ?? string.text;
		const isFormat = /%(?:\d+\$)?[sd]/.test( source );
		const wanted = placeholdersOf( source, isFormat );
		return forms.every(
			( form ) => placeholdersOf( form, isFormat ) === wanted
		)
			? []
			: `Placeholders differ: ${ string.text }`;
	} );
}

/** With these strings and no others, and the translations that it had. */
export function withStrings(
	catalogue: Catalogue,
	strings: SourceString[]
): Catalogue {
	const translations: Catalogue[ 'translations' ] = { '': {} };
	for ( const { context, text, plural, comment, files } of strings ) {
		const old = catalogue.translations[ context ]?.[ text ];
		( translations[ context ] ??= {} )[ text ] = {
			msgctxt: context || undefined,
			msgid: text,
			msgid_plural: plural,
			msgstr: old?.msgstr ?? [ '' ],
			comments: {
				...old?.comments,
				extracted: comment,
				reference: files.join( '\n' ),
			},
		};
	}
	return { ...catalogue, translations };
}
