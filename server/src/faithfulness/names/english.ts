import { readFileSync } from 'node:fs';
import editDistance from 'damerau-levenshtein';
import wordListPath from 'word-list';
import type { Span } from '../../contract/shared.ts';
import { termsOf } from '../../text/terms.ts';
import type { NearMiss } from './near-miss.ts';

const WORD = /[\p{sc=Latin}\p{M}]+/gu;
// A shorter word in capitals is an acronym.
const CAPITALISED = /^\p{Lu}(?:\p{Ll}|\p{Lu}{4})/u;
const MONTH = /^(?:March|April|May|June|July|August)$/;
const PREPOSITION =
	/^(?:without|amid|among|across|despite|toward|towards|within|upon|near|versus)$/;
// Russia and Russians, or Sweden and Swedes, are forms of one name.
const ENDING =
	/(?:i?[ae]ns?|[ia]?ns?|ese|ish|ists?|ers?|ies|[iaeo]?s|ia|ic|[aeiy])$/;

let dictionary: string | undefined;

export function isEnglishWord( word: string ): boolean {
	dictionary ??= `\n${ readFileSync( wordListPath, 'utf8' ) }\n`;
	return dictionary.includes( `\n${ word }\n` );
}

/** Headlines often leave accents off. */
function folded( word: string ): string {
	return word.normalize( 'NFD' ).replace( /\p{M}/gu, '' ).toLowerCase();
}

function soundOf( word: string ): string {
	return word
		.replace( /[ae]y$|(?<=.)y/g, 'i' )
		.replace( /ph/g, 'v' )
		.replace( /(?<=[^aeiou]{2}|[aeiou]{2}.)e$/, '' )
		.replace( /([^aeiou])\1/g, '$1' );
}

function areForms( a: string, b: string ): boolean {
	const stemsOf = ( word: string ): string[] => [
		word,
		word.replace( ENDING, '' ),
		word.replace( /s$/, '' ),
		word.replace( /ns?$/, '' ),
	];
	// Davis and Davies are two names.
	return (
		! (
			a.endsWith( 's' ) &&
			b.endsWith( 's' ) &&
			Math.abs( a.length - b.length ) < 2
		) && stemsOf( a ).some( ( stem ) => stemsOf( b ).includes( stem ) )
	);
}

interface Unknown extends Span {
	word: string;
	/** Whether it must be a name: by its capital, or because no dictionary has it. */
	isName: () => boolean;
	/** The article's words that are forms of it. */
	forms: () => string[];
}

/** The headline's capitalised words that the article lacks. */
function unknownIn( headline: string, words: Set< string > ): Unknown[] {
	const known = new Set( [ ...words ].map( folded ) );
	const isSentenceCase = (
		headline.match( /(?<=^|\s)\p{Ll}{4,}/gu ) ?? []
	).some(
		( word ) => termsOf( word ).length > 0 && ! PREPOSITION.test( word )
	);
	return [ ...headline.matchAll( WORD ) ]
		.filter(
			( [ typed ] ) =>
				CAPITALISED.test( typed ) &&
				! MONTH.test( typed ) &&
				! known.has( folded( typed ) )
		)
		.map( ( { 0: typed, index } ) => {
			const word = folded( typed );
			return {
				start: index,
				end: index + typed.length,
				word,
				isName: () =>
					( isSentenceCase &&
						/[\p{L}\p{N},] $/u.test(
							headline.slice( 0, index )
						) ) ||
					! isEnglishWord( word ),
				forms: () =>
					[ ...known ].filter(
						( other ) =>
							other[ 0 ] === word[ 0 ] && areForms( word, other )
					),
			};
		} );
}

function isMisspelling(
	{ word, isName, forms }: Unknown,
	name: string
): boolean {
	const allowed = Math.min( word.length, name.length ) < 8 ? 1 : 2;
	if (
		word.length + name.length < 7 ||
		Math.abs( word.length - name.length ) > allowed
	) {
		return false;
	}
	return soundOf( word ) === soundOf( name )
		? forms().every( ( form ) => form === name )
		: editDistance( word, name ).steps <= allowed &&
				forms().length === 0 &&
				isName();
}

/** A dictionary word that only opens sentences is a name if it does what people do. */
function isNameIn( text: string, word: string ): boolean {
	return (
		! isEnglishWord( folded( word ) ) ||
		new RegExp(
			`[\\p{L},] ${ word }(?!\\p{L})|${ word }(?:['’]s|, \\d| (?:said|says|told|has|was|will)\\b)`,
			'u'
		).test( text )
	);
}

export function nearMissesInEnglish(
	headline: string,
	text: string
): NearMiss[] {
	const words = new Set( text.match( WORD ) );
	const capitalised = [ ...words ].filter(
		( word ) => CAPITALISED.test( word ) && termsOf( word ).length > 0
	);
	return unknownIn( headline, words ).flatMap( ( unknown ) => {
		const { start, end } = unknown;
		const name = capitalised.find(
			( word ) =>
				isMisspelling( unknown, folded( word ) ) &&
				isNameIn( text, word )
		);
		return name ? { start, end, name } : [];
	} );
}

/** Names in the headline of which the article has no form. */
export function unknownNames( headline: string, text: string ): Span[] {
	return unknownIn( headline, new Set( text.match( WORD ) ) ).filter(
		( { isName, forms } ) => isName() && forms().length === 0
	);
}
