import {
	evidenceFor,
	overlap,
	type Passage,
} from '../../faithfulness/evidence.ts';
import { likeness } from '../../text/likeness.ts';
import type { Brief, Candidate } from '../writer.ts';
import { isGrounded } from './grounding.ts';
import { headlinesIn } from './tidy.ts';

const LEAST_FLUENT = -1.25;
// A wire story's time stamp and dateline would end up in the headline.
const DATELINE =
	/^(?:\([^)]{0,40}\d[^)]{0,20}\)|[\p{Lu} ,.]{3,30}(?:\(\w+\))? ?[—–-]+) */u;

/** What the headline should be about: the lead, and the evidence for a headline being reworked. */
export function subjectOf( { story, headline }: Brief ): Passage[] {
	const passages = story.passages();
	return [
		...passages.all
			.filter( ( { terms } ) => terms.size >= 5 )
			.slice( 0, 1 ),
		...( headline ? evidenceFor( headline, passages, 2 ) : [] ),
	];
}

export function termsIn( passages: Passage[] ): Set< string > {
	return new Set( passages.flatMap( ( { terms } ) => [ ...terms ] ) );
}

/** The passages that share words with the subject, the closest first, and then those that share none. */
export function byCloseness(
	brief: Brief
): { passage: Passage; closeness: number }[] {
	const passages = brief.story.passages();
	const terms = termsIn( subjectOf( brief ) );
	return passages.all
		.map( ( passage ) => ( {
			passage,
			closeness: overlap( terms, passage, passages ),
		} ) )
		.sort( ( a, b ) => b.closeness - a.closeness );
}

export function contextOf( passages: Passage[] ): string {
	return [ ...new Set( passages ) ]
		.sort( ( a, b ) => a.start - b.start )
		.map( ( { text } ) => text )
		.join( ' ' )
		.replace( DATELINE, '' );
}

/** One batch from the generator, without the drafts that stumble or bring in words of their own. */
export async function draftCandidates(
	text: string,
	openings: string[],
	{ story, headline: original, engine, signal }: Brief
): Promise< Candidate[] > {
	const drafts = await engine.models.generate(
		{ text, openings, maxTokens: 28, variety: 4, novelty: 0.7 },
		signal
	);
	return drafts.flatMap( ( draft ) =>
		headlinesIn( draft ).flatMap( ( headline ) => {
			const fluency = draft.logProbability;
			// The model is surest when it copies out a long sentence.
			const wordiness = Math.max( 0, headline.length - 65 ) / 80;
			const kinship = original ? 0.5 * likeness( original, headline ) : 0;
			return fluency < LEAST_FLUENT || ! isGrounded( headline, story )
				? []
				: { headline, merit: fluency - wordiness + kinship };
		} )
	);
}
