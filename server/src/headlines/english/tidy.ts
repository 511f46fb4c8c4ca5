import { isBalanced } from '../../text/marks.ts';
import { termsOf, wordsOf } from '../../text/terms.ts';

const DANGLES =
	/(?:\b(?:a|an|the|of|to|for|and|or|but|with|at|from|as|that|its|his|her|their|than)|[,:;&–—-])$/i;
// The writer's own "I", or a "he" who is never named, has been copied out of its sentence.
const NOBODY = /^(?:I|We|It|But|And)\b(?!['’]s)|: (?:he|she|I)\b/;
// "What" needs a verb that takes it, and "worth" one that goes before it.
const VERBLESS =
	/^(?:Here's what|What) (?!.*\b(?:sa(?:ys?|id)|told|th(?:inks?|ought)|wants?|plans?|means?|d(?:id|o|oes|oing)|happen\w*|needs?|found|hopes?|expects?|will|could|is|are|ma[dk]es?|caused|led|learn\w*|shows?|faces?|blame[ds]?)\b)|\b(?:could|will|would|may) (?!.*\bbe\b).*\bworth\?$/;

// Only where the spelling settles it: not before "one", "euro", a "u" or an acronym.
const MISSING_N =
	/(?<!\S)a(?= (?![Oo]n[ce]|[Ee][uw]|[Oo]ui)[aeioAEIO]\p{Ll})/gu;

function polish( text: string ): string {
	return text
		.trim()
		.replace( /\s+([?!,:])/g, '$1' )
		.replace( /(?<!\.\p{L}|\.)\.$/u, '' )
		.replace( MISSING_N, 'an' )
		.replace( /^\p{Ll}(?!\p{Lu})/u, ( first ) => first.toUpperCase() );
}

/** An apostrophe may stand alone, but only at the end of a word. */
function closesSingleQuotes( text: string ): boolean {
	const count = ( marks: RegExp ): number => text.match( marks )?.length ?? 0;
	return count( /(?:^|\s)['‘]/g ) <= count( /['’](?!\p{L})/gu );
}

function readsAsHeadline( text: string ): boolean {
	const terms = termsOf( text ).filter( ( term ) =>
		/\p{L}{2}/u.test( term )
	);
	const figures = text.match( /\d+(?:[-–/.,:]\d+)*/g ) ?? [];
	return (
		wordsOf( text ).length >= 4 &&
		new Set( figures ).size === figures.length &&
		terms.length >= 3 &&
		new Set( terms ).size === terms.length &&
		isBalanced( text ) &&
		closesSingleQuotes( text ) &&
		! [ DANGLES, NOBODY, VERBLESS ].some( ( fault ) =>
			fault.test( text )
		) &&
		! /\p{Ll}{2}\. \p{Lu}|\s[|-]\s/u.test( text )
	);
}

/** A draft made tidy, unless it dangles or repeats itself. */
export function headlineIn( draft: string ): string | undefined {
	const text = polish( draft );
	return readsAsHeadline( text ) ? text : undefined;
}
