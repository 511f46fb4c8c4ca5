import { evidenceFor, indexPassages } from '../src/faithfulness/evidence.ts';
import type { Models } from '../src/runtime/models.ts';
import { sentencesOf } from '../src/text/sentences.ts';
import type { Published } from './samples.ts';

export const STOCK_THRESHOLD = 0.5;

/** The baseline: the base model's entailment, from the lead and the three sentences nearest to the headline. */
export async function stockScore(
	{ headline, body }: Published,
	models: Models
): Promise< number > {
	const passages = indexPassages( sentencesOf( body ) );
	const premise = [
		...new Set( [
			...passages.all.slice( 0, 1 ),
			...evidenceFor( headline, passages, 3 ),
		] ),
	]
		.sort( ( a, b ) => a.start - b.start )
		.map( ( { text } ) => text )
		.join( ' ' );
	return ( await models.entail( { premise, hypothesis: headline } ) )
		.entailment;
}
