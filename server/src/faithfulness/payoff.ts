import type { Span } from '../contract/shared.ts';
import { CHINESE_WHY } from '../headlines/forward-references/chinese.ts';
import { spanOf } from '../text/sentences.ts';
import { termsOf } from '../text/terms.ts';
import { bestOf, overlap, type Passages } from './evidence.ts';

interface Question {
	asks: RegExp;
	/** What a sentence that answers it tends to hold. */
	answers: RegExp;
	/** Whether no sentence can answer it without that. */
	required: boolean;
}

export const CAUSE =
	/\b(?:because|due to|owing to|thanks to|reasons?|blam(?:e[ds]?|ing)|caused?|cit(?:ed|ing)|as a result|in order to|driven by|prompted|so that)\b|因为|因為|由于|由於|原因|得益于|得益於|导致|導致|为了|為了|旨在|源于|源於|主因|受.{2,20}影[响響]/i;

const QUESTIONS: Question[] = [
	{
		asks: /\bhow (?:many|much|long|old|far|big)\b|多少|多久/i,
		answers:
			/\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|half|dozens?|hundreds?|thousands?|[mb]illions?)\b|[０-９一二两兩三四五六七八九十百千万萬亿億半]/i,
		required: true,
	},
	{
		asks: new RegExp( `\\b(?:why|reasons?)\\b|${ CHINESE_WHY }|原因`, 'i' ),
		answers: CAUSE,
		required: false,
	},
	{
		asks: /\bwhen\b|何[时時]|什[么麼][时時]候/i,
		answers:
			/\b(?:\w+day|January|February|March|April|May|June|July|August|September|October|November|December|next \w+|\d{4})\b|[年月日周週]/,
		required: false,
	},
];

/**
 * The sentence most likely to answer a teaser: one that holds the kind of answer asked for,
 * and is on the teaser's subject or follows a sentence that is. Null when there is none.
 */
export function payoffOf( teaser: string, passages: Passages ): Span | null {
	const terms = new Set( termsOf( teaser ) );
	const question = QUESTIONS.find( ( { asks } ) => asks.test( teaser ) );
	const relevance = passages.all.map( ( passage ) =>
		overlap( terms, passage, passages )
	);
	const best = bestOf(
		[ ...passages.all.entries() ],
		( [ i, { text, terms: told } ] ) => {
			const onSubject =
				relevance[ i ]! + 0.4 * ( relevance[ i - 1 ] ?? 0 );
			// Neither another question nor the teaser over again is an answer.
			if (
				/[?？]$/.test( text ) ||
				[ ...told ].every( ( term ) => terms.has( term ) )
			) {
				return 0;
			}
			if ( question?.answers.test( text ) ) {
				return 2.5 * onSubject;
			}
			return question?.required ? 0 : onSubject;
		}
	);
	return best ? spanOf( best[ 1 ] ) : null;
}
