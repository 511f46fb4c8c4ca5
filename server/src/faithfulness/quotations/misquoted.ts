import type { Reason, Strictness } from '../../contract/faithfulness.ts';
import type { Language } from '../../contract/shared.ts';
import type { Sentence } from '../../text/sentences.ts';
import { termsOf } from '../../text/terms.ts';
import { likeness } from '../../text/likeness.ts';
import { bestOf, evidenceFor, type Passages } from '../evidence.ts';
import { reasonOf } from '../reason.ts';
import { speakerIn } from './attribution.ts';
import { quotedIn } from './quoted.ts';
import { sourcesOf } from './source.ts';
import { otherSpeaker } from './speakers.ts';

const ALIKE = 0.45;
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
		2 * told + Number( PREDICATE.test( text ) ) > terms.length
	);
}

/** Quotations that the article lacks, or gives to another speaker. */
export function misquoted(
	headline: string,
	passages: Passages,
	lang: Language,
	strictness: Strictness
): Reason[] {
	const claimed = speakerIn( headline, lang );
	return quotedIn( headline ).flatMap( ( quotation ) => {
		const sources = sourcesOf( quotation.text, passages );
		if ( sources.length === 0 ) {
			const isExcused =
				strictness !== 'strict' &&
				! claimed &&
				isConvention( headline, quotation, passages );
			return isExcused
				? []
				: notInArticle( headline, quotation, passages );
		}
		const speakers = sources
			.slice( 0, 5 )
			.map(
				( source ) =>
					claimed &&
					otherSpeaker( claimed.text, source, passages.all, lang )
			);
		return speakers.every( Boolean )
			? reasonOf(
					headline,
					claimed!,
					[ 'quote_speaker', speakers[ 0 ]!.name, claimed!.text ],
					speakers[ 0 ]!.passages
			  )
			: [];
	} );
}
