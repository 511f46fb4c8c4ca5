import type { Reason, Strictness } from '../../contract/faithfulness.ts';
import type { Language } from '../../contract/shared.ts';
import type { Sentence } from '../../text/sentences.ts';
import { termsOf } from '../../text/terms.ts';
import { likeness } from '../../text/likeness.ts';
import {
	bestOf,
	evidenceFor,
	type Passage,
	type Passages,
} from '../evidence.ts';
import { absentNames } from '../names/absent.ts';
import { reasonOf } from '../reason.ts';
import { claimedSpeaker } from './attribution.ts';
import { outsideQuotations, quotedIn } from './quoted.ts';
import { sourcesOf } from './source.ts';
import { otherSpeaker } from './speakers.ts';

const ALIKE = 0.45;
const NEGATION =
	/\b(?:not|no|never|den(?:y|ies)|rules? out|rejects?)\b|n['’]t\b|[不未没沒非无無否]/i;
const PREDICATE =
	/^(?:to|is|are|was|were|has|have|may|will|could|must|should|not|set|in|\p{Ll}+(?:ed|s)) /u;

function notInArticle(
	headline: string,
	quotation: Sentence,
	passages: Passages
): Reason {
	const nearest = bestOf(
		passages.all.flatMap( ( passage ) =>
			quotedIn( passage.text ).map( ( { text } ) => ( {
				text,
				passage,
			} ) )
		),
		( { text } ) => likeness( text, quotation.text ) - ALIKE
	);
	return nearest
		? reasonOf(
				headline,
				quotation,
				[ 'quote_altered', nearest.text.replace( /[,.，。]$/, '' ) ],
				[ nearest.passage ]
		  )
		: reasonOf(
				headline,
				quotation,
				[ 'quote_absent', quotation.text ],
				evidenceFor( quotation.text, passages, 1 )
		  );
}

/**
 * With no speaker in the headline, British desks put single marks round the gist of a claim,
 * and Chinese desks put marks round a nickname or a stressed word.
 */
function isConvention(
	headline: string,
	{ start, text }: Sentence,
	passages: Passages
): boolean {
	if ( /\p{sc=Han}/u.test( text ) ) {
		return text.length <= 5;
	}
	const terms = termsOf( text );
	const told = terms.filter( passages.holds ).length;
	return (
		/['‘]/.test( headline.charAt( start - 1 ) ) &&
		! /\b(?:I|[Ww]e|[Mm]y|[Oo]ur)\b/.test( text ) &&
		2 * told + Number( PREDICATE.test( text ) ) > terms.length
	);
}

function wrongSpeaker(
	headline: string,
	claimed: Sentence,
	sources: Passage[],
	passages: Passages,
	lang: Language
): Reason[] {
	const speaker = otherSpeaker( claimed.text, sources, passages.all, lang );
	if ( speaker ) {
		return [
			reasonOf(
				headline,
				claimed,
				[ 'quote_speaker', speaker.name, claimed.text ],
				speaker.passages
			),
		];
	}
	// Before a colon, a lone word may be a topic, but not one that no dictionary has.
	return /^\p{L}+$/u.test( claimed.text )
		? absentNames( headline, passages ).filter(
				( { start } ) => start === claimed.start
		  )
		: [];
}

/** Quotations that the article lacks, or gives to another speaker. */
export function misquoted(
	headline: string,
	passages: Passages,
	lang: Language,
	strictness: Strictness
): Reason[] {
	const isNegated = NEGATION.test( outsideQuotations( headline ) );
	return quotedIn( headline ).flatMap( ( quotation ) => {
		const claimed = claimedSpeaker( headline, quotation, lang );
		const sources = sourcesOf( quotation.text, passages, isNegated );
		if ( sources.length > 0 ) {
			return claimed
				? wrongSpeaker( headline, claimed, sources, passages, lang )
				: [];
		}
		// In "Libraries: council 'to close' nine", what stands before the colon is no speaker.
		const hasSpeaker =
			claimed &&
			! /^[:：] ?[^\s'"‘“「]/.test( headline.slice( claimed.end ) );
		const isExcused =
			strictness !== 'strict' &&
			! hasSpeaker &&
			isConvention( headline, quotation, passages ) &&
			sourcesOf( quotation.text, passages, true ).length === 0;
		return isExcused ? [] : notInArticle( headline, quotation, passages );
	} );
}
