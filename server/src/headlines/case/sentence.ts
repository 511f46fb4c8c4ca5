import { SMALL_WORDS } from 'title-case';
import type { Passages } from '../../faithfulness/evidence.ts';
import { isEnglishWord } from '../../faithfulness/names/english.ts';
import { termsOf } from '../../text/terms.ts';

const WORD = /[\p{L}\p{N}]+/gu;
// What stands before the apostrophe of a contraction.
const NEGATED = /^(?:is|are|was|were|has|have|does|did|[cw]ould|should)n$/i;

function lower( word = '' ): string {
	return word.toLowerCase();
}

/** In title case or in capitals: no word is in lower case that a title would have raised. */
function isRaised( headline: string ): boolean {
	const words = ( headline.match( /(?<=\s)\p{L}{4,}/gu ) ?? [] ).filter(
		( word ) => ! SMALL_WORDS.has( word ) && termsOf( word ).length > 0
	);
	return (
		words.length > 0 && words.every( ( word ) => word !== lower( word ) )
	);
}

interface Use {
	spelling: string;
	before?: string;
	after?: string;
}

function usesOf( word: string, sentences: string[][] ): Use[] {
	return sentences.flatMap( ( words ) =>
		words.flatMap( ( spelling, at ) =>
			lower( spelling ) === lower( word )
				? { spelling, before: words[ at - 1 ], after: words[ at + 1 ] }
				: []
		)
	);
}

/** The article's spelling, from beside the same word where there is a choice: New York, but new rules. */
function spellingOf(
	{ spelling: word, before, after }: Use,
	sentences: string[][]
): string {
	// Us is not US, and Who is not WHO.
	const isCommon = termsOf( word ).length === 0 || NEGATED.test( word );
	const uses = usesOf( word, sentences ).filter(
		( { spelling } ) =>
			! isCommon || spelling === word || spelling === lower( word )
	);
	const inside = uses.filter( ( use ) => use.before );
	const best =
		inside.find(
			( use ) => after && lower( use.after ) === lower( after )
		) ??
		inside.find( ( use ) => lower( use.before ) === lower( before ) ) ??
		inside.find( ( use ) => use.spelling === lower( word ) ) ??
		inside[ 0 ];
	if ( best ) {
		return best.spelling;
	}
	if ( isCommon ) {
		return word === 'I' ? word : lower( word );
	}
	// A word that only opens sentences may be a name, as Apple is.
	return (
		uses[ 0 ]?.spelling ??
		( isEnglishWord( lower( word ) ) ? lower( word ) : word )
	);
}

/** Lowers a headline in title case or capitals, but for the article's names. Any other is left as it is. */
export function inSentenceCase( headline: string, { all }: Passages ): string {
	if ( ! isRaised( headline ) ) {
		return headline;
	}
	const sentences = all
		.filter( ( { text } ) => /\p{Ll}/u.test( text ) )
		.map( ( { text } ): string[] => text.match( WORD ) ?? [] );
	const words = headline.match( WORD ) ?? [];
	const isShouted = ! /\p{Ll}{3}/u.test( headline );
	let at = -1;
	return headline.replace( WORD, ( word, index: number ) => {
		at++;
		const isPlain = isShouted
			? /^\p{L}/u.test( word )
			: /^(?:\p{Lu}\p{Ll}+|A)$/u.test( word );
		const isInitial =
			word.length === 1 &&
			/^\.|\.$/.test( headline.slice( index - 1, index + 2 ) );
		if ( ! isPlain || isInitial ) {
			return word;
		}
		const spelling = spellingOf(
			{ spelling: word, before: words[ at - 1 ], after: words[ at + 1 ] },
			sentences
		);
		const cased = /(?:^|[?!] )["'“‘]?$/.test( headline.slice( 0, index ) )
			? spelling.replace( /^\p{Ll}(?!\p{Lu})/u, ( first ) =>
					first.toUpperCase()
			  )
			: spelling;
		return cased.length === word.length ? cased : word;
	} );
}
