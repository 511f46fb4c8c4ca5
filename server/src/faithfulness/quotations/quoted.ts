import type { Sentence } from '../../text/sentences.ts';

// A single mark is an apostrophe when a letter stands on both sides of it.
const QUOTED =
	/“([^“”]+)”|「([^「」]+)」|『([^『』]+)』|"([^"]+)"|(?<=^|[\s(:—–\p{sc=Han}，：])['‘](?!\d\ds\b|n['’ ]|em\b|til\b)((?:[^'‘’]|(?<=\p{L})['’](?=[a-z]))+)['’](?![a-z])/giu;

/** The words between each pair of quotation marks. */
export function quotedIn( text: string ): Sentence[] {
	return [ ...text.matchAll( QUOTED ) ].map( ( { 0: whole, index } ) => ( {
		start: index + 1,
		end: index + whole.length - 1,
		text: whole.slice( 1, -1 ),
	} ) );
}

/** The text with its quotations blanked, so that offsets hold. One that runs on past the text counts too. */
export function outsideQuotations( text: string ): string {
	const blank = ( words: string ): string => '"'.repeat( words.length );
	return text
		.replace( QUOTED, ( words ) => '\0'.repeat( words.length ) )
		.replace(
			/^[^“「"]*[”」]|[“「][^”」]*$|(?<=^|\s)".*$|^.*"(?=\s|$)/g,
			blank
		)
		.replace( /\0+/g, blank );
}
