import type { Faithfulness } from '../contract/faithfulness.ts';
import type { Models } from '../runtime/models.ts';
import { spanOf } from '../text/sentences.ts';
import { evidenceFor, type Passages } from './evidence.ts';
import { presuppositionOf } from './presupposition.ts';

const THRESHOLD = 0.5;
const EVIDENCE = 3;

/** Whether the article says what the headline says. */
export async function judgeFaithfulness(
	headline: string,
	passages: Passages,
	models: Models,
	signal?: AbortSignal
): Promise< Faithfulness > {
	// The model would answer all the same, from the headline alone.
	if ( passages.all.length === 0 ) {
		return { score: 0, supported: false, evidence: [], reasons: [] };
	}
	const evidence = evidenceFor( headline, passages, EVIDENCE );
	// The lead says who "he" and "the company" are, even when it shares no word with the headline.
	const premise = [
		...new Set( [ ...passages.all.slice( 0, 1 ), ...evidence ] ),
	].sort( ( a, b ) => a.start - b.start );
	const [ result ] = await models.entail(
		[
			{
				premise: premise.map( ( { text } ) => text ).join( ' ' ),
				hypothesis: presuppositionOf( headline ),
			},
		],
		signal
	);
	const score = Math.round( result!.entailment * 1000 ) / 1000;
	return {
		score,
		supported: score >= THRESHOLD,
		evidence: ( evidence.length ? evidence : premise ).map( spanOf ),
		reasons: [],
	};
}
