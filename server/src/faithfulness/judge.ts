import type { Check } from '../contract/check.ts';
import type { Strictness } from '../contract/faithfulness.ts';
import { forwardReference, type Language } from '../contract/shared.ts';
import { inSentenceCase } from '../headlines/case/sentence.ts';
import { forwardReferencesOf } from '../headlines/forward-references/index.ts';
import type { Models, Reading } from '../runtime/models.ts';
import { spanOf } from '../text/sentences.ts';
import { evidenceFor, type Passage, type Passages } from './evidence.ts';
import { excerptFor } from './excerpt.ts';
import { explain } from './explain.ts';
import { misspelledNames } from './names/misspelled.ts';
import { payoffOf } from './payoff.ts';
import { misquoted } from './quotations/misquoted.ts';
import { withoutOverlaps } from './reason.ts';
import { readOnce } from './remembered.ts';

/** The least chance of support, and of a payoff, that passes. */
const THRESHOLDS: Record< Strictness, { support: number; payoff: number } > = {
	lenient: { support: 0.15, payoff: 0.2 },
	standard: { support: 0.25, payoff: 0.35 },
	strict: { support: 0.65, payoff: 0.65 },
};
// The most that a headline can score with a wrong name or quotation, whatever the model thinks.
const RULED_OUT = 0.05;

export type Judgement = Pick< Check, 'payoff' > &
	Required< Pick< Check, 'faithfulness' | 'forwardReferences' > >;

export interface Hearing {
	passages: Passages;
	lang: Language;
	models: Models;
	strictness?: Strictness;
	signal?: AbortSignal;
}

/** Whether the article says what the headline says, and gives what it promises. */
export async function judge(
	headline: string,
	{ passages, lang, models, strictness = 'standard', signal }: Hearing
): Promise< Judgement > {
	const byRule = forwardReferencesOf( headline, lang );
	// The model would answer all the same, from the headline alone.
	if ( passages.all.length === 0 ) {
		return {
			faithfulness: {
				score: 0,
				supported: false,
				evidence: [],
				reasons: [],
			},
			forwardReferences: byRule,
			...( byRule.length > 0 && { payoff: null } ),
		};
	}
	const least = THRESHOLDS[ strictness ];
	// The model takes capitals for names, and a site's house style should not sway a verdict.
	const plain =
		lang === 'en' ? inSentenceCase( headline, passages ) : headline;
	const read = ( excerpt: Passage[] ): Promise< Reading > =>
		readOnce(
			models,
			{ headline: plain, sentences: excerpt.map( ( { text } ) => text ) },
			signal
		);
	const excerpt = excerptFor( headline, passages );
	const reading = await read( excerpt );

	const slips = [
		...misspelledNames( headline, passages, lang ),
		...misquoted( headline, passages, lang, strictness ),
	];
	const score =
		Math.round(
			1000 * Math.min( reading.support, slips.length ? RULED_OUT : 1 )
		) / 1000;
	const closest = evidenceFor( headline, passages, 3 );
	const evidence = closest.length ? closest : excerpt.slice( 0, 1 );
	const doubts =
		reading.support < least.support && slips.length === 0
			? explain( headline, reading, evidence, passages )
			: [];
	const forwardReferences = forwardReference.options.filter(
		( type ) =>
			byRule.includes( type ) || reading.forwardReferences[ type ] > 0.5
	);
	return {
		faithfulness: {
			score,
			supported: score >= least.support,
			evidence: evidence.map( spanOf ),
			reasons: withoutOverlaps( [ ...slips, ...doubts ] ),
		},
		forwardReferences,
		...( forwardReferences.length > 0 && {
			payoff: await payoffOf( headline, passages, least.payoff, {
				excerpt,
				reading,
				read,
			} ),
		} ),
	};
}
