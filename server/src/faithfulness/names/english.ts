import { readFileSync } from 'node:fs';
import editDistance from 'damerau-levenshtein';
import wordListPath from 'word-list';
import type { Span } from '../../contract/shared.ts';
import type { NearMiss } from './near-miss.ts';

const WORD = /[\p{sc=Latin}\p{M}]+/gu;
const CAPITALISED = /^\p{Lu}\p{Ll}[\p{L}\p{M}]*$/u;
// Russia and Russians, or Sweden and Swedes, are forms of one name.
const ENDING =
	/(?:i?[ae]ns?|[ia]?ns?|ese|ish|ists?|ers?|ies|[iaeo]?s|ia|ic|[aiy])$/;

let dictionary: string | undefined;

function isEnglishWord( word: string ): boolean {
	dictionary ??= `\n${ readFileSync( wordListPath, 'utf8' ) }\n`;
	return dictionary.includes( `\n${ word }\n` );
}

/** Headlines often leave accents off. */
function folded( word: string ): string {
	return word.normalize( 'NFD' ).replace( /\p{M}/gu, '' ).toLowerCase();
}

function soundOf( word: string ): string {
	return word
		.replace( /(?<=.)y/g, 'i' )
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
	return stemsOf( a ).some( ( stem ) => stemsOf( b ).includes( stem ) );
}

interface Unknown extends Span {
	word: string;
	/** Whether only a name would have a capital here. */
	standsOut: boolean;
}

/** The headline's capitalised words that the article lacks. */
function unknownIn( headline: string, known: Set< string > ): Unknown[] {
	const isSentenceCase = /(?:^|\s)\p{Ll}{5}/u.test( headline );
	return [ ...headline.matchAll( WORD ) ]
		.filter(
			( [ word ] ) =>
				CAPITALISED.test( word ) && ! known.has( folded( word ) )
		)
		.map( ( { 0: word, index } ) => ( {
			start: index,
			end: index + word.length,
			word: folded( word ),
			standsOut:
				isSentenceCase &&
				/[\p{L}\p{N},] $/u.test( headline.slice( 0, index ) ),
		} ) );
}

function isMisspelling( { word, standsOut }: Unknown, name: string ): boolean {
	const shorter = Math.min( word.length, name.length );
	const allowed = shorter < 8 ? 1 : 2;
	if (
		word.length + name.length < 7 ||
		Math.abs( word.length - name.length ) > allowed ||
		editDistance( word, name ).steps > allowed
	) {
		return false;
	}
	if ( soundOf( word ) === soundOf( name ) ) {
		return true;
	}
	return ! areForms( word, name ) && ( standsOut || ! isEnglishWord( word ) );
}

function vocabularyOf( text: string ): {
	words: string[];
	known: Set< string >;
} {
	const words = [ ...new Set( text.match( WORD ) ) ];
	return { words, known: new Set( words.map( folded ) ) };
}

export function nearMissesInEnglish(
	headline: string,
	text: string
): NearMiss[] {
	const { words, known } = vocabularyOf( text );
	const written = new Set( words );
	// A word that only ever opens a sentence is a name if the dictionary lacks it.
	const isName = ( word: string ): boolean =>
		! written.has( word.toLowerCase() ) &&
		( new RegExp( `[\\p{L},] ${ word }(?!\\p{L})`, 'u' ).test( text ) ||
			! isEnglishWord( folded( word ) ) );
	const capitalised = words.filter( ( word ) => CAPITALISED.test( word ) );
	return unknownIn( headline, known ).flatMap( ( unknown ) => {
		const name = capitalised.find(
			( word ) =>
				isMisspelling( unknown, folded( word ) ) && isName( word )
		);
		return name ? { start: unknown.start, end: unknown.end, name } : [];
	} );
}

/** Names in the headline of which the article has no form. */
export function absentNames( headline: string, text: string ): Span[] {
	const { known } = vocabularyOf( text );
	return unknownIn( headline, known ).filter(
		( { word, standsOut } ) =>
			( standsOut || ! isEnglishWord( word ) ) &&
			! [ ...known ].some( ( other ) => areForms( word, other ) )
	);
}
