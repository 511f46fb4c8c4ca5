import type { Language } from '../../contract/shared.ts';
import { termsOf } from '../../text/terms.ts';
import type { Passage } from '../evidence.ts';
import { SURNAME } from '../names/chinese.ts';
import { SPEAKS, speakerIn } from './attribution.ts';

export interface Speaker {
	name: string;
	/** From the sentence that names them to the one that holds their words. */
	passages: Passage[];
}

const LEAD_IN =
	/^(?:But |And |(?:On|In|At|After|When|Asked|Speaking|However)\b[^,]*, )/;
const PRONOUN = /\b(?:he|she|they)(?: \w+)?$|^[他她]/i;
const PERSON = new RegExp(
	`\\b\\p{Lu}\\p{Ll}+\\.? \\p{Lu}|^\\p{Lu}\\p{Ll}+$|${ SURNAME }\\p{sc=Han}{1,2}$`,
	'u'
);
// A full name that opens a sentence, perhaps after a description: "The mayor, Dana Okoro".
const SUBJECT =
	/^(?:The [\p{L}'’ -]{2,40}, |(?:[\p{L}-]+ ){0,3})(?!The )\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+/u;
const CLAUSE = new RegExp(
	`\\b(?:${ SPEAKS }|and|with|by|accused|against)\\b|[，。；与與和]`
);

/** "She said", or no attribution at all, goes on from the last person who was named. */
function speakerAt(
	at: number,
	all: Passage[],
	lang: Language
): Speaker | undefined {
	let hasPronoun = false;
	for ( let i = at; i >= Math.max( 0, at - 3 ); i-- ) {
		const { text } = all[ i ]!;
		const name =
			speakerIn( text, lang )?.text.replace( LEAD_IN, '' ) ??
			( hasPronoun ? SUBJECT.exec( text )?.[ 0 ] : undefined );
		if ( name && PRONOUN.test( name ) ) {
			hasPronoun = true;
		} else if ( name ) {
			return PERSON.test( name )
				? { name, passages: all.slice( i, at + 1 ) }
				: undefined;
		}
	}
	return undefined;
}

/** Whether the article uses a term of a speaker: "Ms Okoro" may be "the mayor, Dana Okoro" elsewhere. */
function describes(
	term: string,
	{ name }: Speaker,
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
				return before.split( CLAUSE ).at( -1 ) + after;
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
	source: Passage,
	all: Passage[],
	lang: Language
): Speaker | undefined {
	const speaker = speakerAt( all.indexOf( source ), all, lang );
	// In "Mayor of Harborview on closures", the speaker is the mayor.
	const terms = termsOf(
		claimed.replace( / (?:on|at|in|of|after|to) .*/i, '' )
	);
	const head = terms.at( -1 ) ?? '';
	const holders = all
		.filter( ( passage ) => passage.terms.has( head ) )
		.slice( 0, 20 );
	if (
		! speaker ||
		termsOf( speaker.name ).some( ( term ) => terms.includes( term ) ) ||
		describes( head, speaker, holders, lang )
	) {
		return undefined;
	}
	const isSomeoneElse = all.some( ( _, at ) => {
		const other = speakerAt( at, all, lang );
		return other && describes( head, other, holders, lang );
	} );
	return isSomeoneElse ? speaker : undefined;
}
