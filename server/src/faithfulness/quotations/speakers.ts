import type { Language } from '../../contract/shared.ts';
import { termsOf } from '../../text/terms.ts';
import type { Passage } from '../evidence.ts';
import { SURNAME } from '../names/chinese.ts';
import { SPEAKS, speakerIn } from './attribution.ts';
import { outsideQuotations } from './quoted.ts';

export interface Speaker {
	name: string;
	/** The sentence that names them, the one that holds their words, and any between. */
	passages: Passage[];
}

// How many sentences from their words a speaker may be named.
const REACH = 3;
const TRIMMINGS =
	/^(?:But |And |(?:On|In|At|After|When|Asked|Speaking|However)\b[^,]*, )|,? (?:who|after|when|as|adding)\b.*/g;
const PRONOUN = /\b(?:he|she|they)(?: \w+)?$|^[他她]/i;
const PERSON = new RegExp(
	`\\b\\p{Lu}\\p{Ll}+\\.? \\p{Lu}|^\\p{Lu}\\p{Ll}+$|${ SURNAME }\\p{sc=Han}{1,2}$`,
	'u'
);
// "The former Marine General" may be anyone who was named before.
const DESCRIPTION = /^(?:(?:the|an?) [^,]*$|of |Speaking )/i;
// A full name that opens a sentence, perhaps after a description: "The mayor, Dana Okoro".
const SUBJECT =
	/^(?:The [\p{L}'’ -]{2,40}, |(?:[\p{L}-]+ ){0,3})(?!The )\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+/u;
const CLAUSE = new RegExp(
	`\\b(?:${ SPEAKS }|and|with|by|accused|against)\\b|[，。；与與和]`
);
const CLOSING_MARK = /[”」]|[^\s，：]"(?!\p{L})/u;

/** The sentence in which the quotation ends, since its speaker may be named only there. */
function endOf( at: number, all: Passage[] ): number {
	const count = all
		.slice( at, at + REACH + 1 )
		.findIndex( ( { text } ) => CLOSING_MARK.test( text ) );
	const isOneQuotation =
		count > 0 && ! /[“「]|(?:^|\s)"/.test( all[ at + count ]!.text );
	return isOneQuotation ? at + count : at;
}

/** "She said", or a bare quotation, goes on from the last person who was named. */
function speakerAt(
	at: number,
	all: Passage[],
	lang: Language
): Speaker | undefined {
	const end = endOf( at, all );
	let hasPronoun = false;
	for ( let i = end; i >= Math.max( 0, at - REACH ); i-- ) {
		const { text } = all[ i ]!;
		const name =
			speakerIn( text, lang )?.replace( TRIMMINGS, '' ) ??
			( hasPronoun ? SUBJECT.exec( text )?.[ 0 ] : undefined );
		if ( name && PRONOUN.test( name ) ) {
			hasPronoun = true;
		} else if ( name ) {
			return PERSON.test( name ) && ! DESCRIPTION.test( name )
				? { name, passages: all.slice( Math.min( i, at ), end + 1 ) }
				: undefined;
		} else if (
			! hasPronoun &&
			/".*\p{L}|\p{L}.*"/u.test( outsideQuotations( text ) )
		) {
			// The sentence has words of its own round the quotation, and they may name anyone.
			return undefined;
		}
	}
	return undefined;
}

/** Whether the article uses a term of a speaker: "Ms Okoro" may be "the mayor, Dana Okoro" elsewhere. */
function describes(
	term: string,
	name: string,
	holders: Passage[],
	lang: Language
): boolean {
	const handles =
		lang === 'zh'
			? [ name.slice( -2 ) ]
			: name.match( /\b(?!The\b)\p{Lu}\p{Ll}{2,}(?!\p{L}| \p{Lu})/gu ) ??
			  [];
	const reach = lang === 'zh' ? 14 : 45;
	const around = holders.flatMap( ( { text } ) =>
		handles
			.filter( ( handle ) => text.includes( handle ) )
			.map( ( handle ) => {
				const at = text.indexOf( handle );
				const end = at + handle.length;
				const before = text.slice( Math.max( 0, at - reach ), end );
				// After a name, only a phrase set off by a comma describes it.
				const after = /^,[^,.]*/.exec( text.slice( end ) )?.[ 0 ] ?? '';
				return `${ before.split( CLAUSE ).at( -1 ) } ${
					after.split( CLAUSE )[ 0 ]
				}`;
			} )
	);
	return [ name, ...around ].flatMap( termsOf ).includes( term );
}

/**
 * Who says the words, when the headline clearly gives them to someone else in the article.
 * A speaker whom the article never names may be the same one, described in other words.
 */
export function otherSpeaker(
	claimed: string,
	sources: Passage[],
	all: Passage[],
	lang: Language
): Speaker | undefined {
	// In "Mayor of Harborview on closures", the speaker is the mayor.
	const terms = termsOf(
		claimed.replace( / (?:on|at|in|of|after|to) .*/i, '' )
	);
	const head = terms.at( -1 ) ?? '';
	const holders = all
		.filter( ( passage ) => passage.terms.has( head ) )
		.slice( 0, 20 );
	const speakers = sources
		.slice( 0, 5 )
		.map( ( source ) => speakerAt( all.indexOf( source ), all, lang ) );
	const mayBeTheOne = ( speaker?: Speaker ): boolean =>
		! speaker ||
		termsOf( speaker.name ).some( ( term ) => terms.includes( term ) ) ||
		describes( head, speaker.name, holders, lang );
	if ( holders.length === 0 || speakers.some( mayBeTheOne ) ) {
		return undefined;
	}
	const names = new Set(
		all.map( ( _, at ) => speakerAt( at, all, lang )?.name )
	);
	return [ ...names ].some(
		( name ) => name && describes( head, name, holders, lang )
	)
		? speakers[ 0 ]
		: undefined;
}
