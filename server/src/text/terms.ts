import { stemmer } from 'stemmer';

const FUNCTION_WORDS = new Set(
	`a about after against all also am an and any are as at be because been before being between both
	but by can could did do does during each for from had has have he her here hers him his how i if in
	into is it its just may me might more most much my no nor not of off on once only or other our out
	over own s said say says she should so some such t than that the their them then there these they
	this those through to too under until up us very was we were what when where which while who whom
	why will with would you your`.split( /\s+/ )
);

const RUN = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu;

/** Words in lower case. Chinese has no spaces, so each of its characters counts as a word. */
export function wordsOf( text: string ): string[] {
	return runsOf( text ).flatMap( ( run ) =>
		isHan( run ) ? [ ...run ] : [ run ]
	);
}

/** What a text is about: stems of its content words, and overlapping pairs of Chinese characters. */
export function termsOf( text: string ): string[] {
	return runsOf( text ).flatMap( ( run ) => {
		if ( isHan( run ) ) {
			return pairsOf( [ ...run ] );
		}
		return FUNCTION_WORDS.has( run ) ? [] : [ stemmer( run ) ];
	} );
}

function runsOf( text: string ): string[] {
	return text.normalize( 'NFKC' ).toLowerCase().match( RUN ) ?? [];
}

function isHan( run: string ): boolean {
	return /^\p{sc=Han}/u.test( run );
}

function pairsOf( characters: string[] ): string[] {
	return characters.length === 1
		? characters
		: characters.slice( 1 ).map( ( next, i ) => characters[ i ] + next );
}
