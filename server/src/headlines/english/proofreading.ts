/** A second opinion on a draft. The check misses the generator's typical fault: true words, joined into something false. */
import type { Story } from '../../check/story.ts';
import { evidenceFor } from '../../faithfulness/evidence.ts';
import type { Models } from '../../runtime/models.ts';
import type { Opinion } from '../writer.ts';

// Chances of entailment. The model is seldom in two minds about a true statement, and less sure of any question.
const LEAST = 0.5;
const SURE = { statement: 0.98, question: 0.9 };
// In characters. Reading costs time by the token.
const LONGEST_SENTENCE = 500;

// "Why the ferry is closing" takes for granted that the ferry is closing. "How much" and a question with its verb first do not read so.
const EXPLAINS =
	/^(?:(?:here['’]s|here is|this is) )?(?:why|how) (?!much|many)(?!.*\?$)/i;
const ASKS = /^(?:here|this|wh(?:o|at|y|en|ere|ich)|how)\b|\?$/i;

/** What a headline asserts. */
function claimIn( headline: string ): string {
	const claim = headline.replace( EXPLAINS, '' );
	return claim === headline
		? headline
		: claim.charAt( 0 ).toUpperCase() + claim.slice( 1 );
}

export async function proofread(
	headline: string,
	story: Story,
	models: Models,
	signal?: AbortSignal
): Promise< Opinion > {
	const premise = evidenceFor( headline, story.passages(), 2 )
		.sort( ( a, b ) => a.start - b.start )
		.map( ( { text } ) => text.slice( 0, LONGEST_SENTENCE ) )
		.join( ' ' );
	const hypothesis = claimIn( headline );
	const { entailment } = await models.proofread(
		{ premise, hypothesis },
		signal
	);
	if ( entailment < LEAST ) {
		return 'false';
	}
	return entailment <
		SURE[ ASKS.test( hypothesis ) ? 'question' : 'statement' ]
		? 'doubtful'
		: 'sure';
}
