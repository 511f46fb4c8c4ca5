import type { Span } from '../../contract/shared.ts';
import { likeness } from '../../text/likeness.ts';
import type { Brief, Candidate } from '../writer.ts';
import { lengthControl, placesOf, type Control } from './controls.ts';
import { inventionsIn, isGrounded, stitchesIn } from './grounding.ts';
import type { Reading } from './reading.ts';
import { headlineIn } from './tidy.ts';

// In mean log-probability, less the costs below. Between the two, a draft is a spare.
const LEAST_SURE = -1.25;
const SURE = -0.72;
// What a headline loses in merit for each word that the article lacks.
const INVENTION = 0.06;
// And for each that it takes from another sentence than its main one: most false drafts are stitched together.
const STITCH = 0.06;

/** One way to write the story. */
export interface Angle {
	controls: Control[];
	/** In the reading's text. */
	focus?: Span;
	figure?: string[];
	beams: number;
	/** Added to the merit of its drafts. */
	bonus?: number;
}

/** Under a tight limit, every angle takes the length that fits. */
function fitting( controls: Control[], maxLength: number ): Control[] {
	const length = lengthControl( maxLength - 6 );
	return length === 'long' || controls.includes( 'short' )
		? controls
		: [ ...controls.filter( ( one ) => one !== 'medium' ), length ];
}

/** One batch from the generator, without the drafts that stumble or bring in names of their own. */
export async function draftCandidates(
	{ text }: Reading,
	angles: Angle[],
	{ story, headline: original, maxLength, engine, signal }: Brief
): Promise< Candidate[] > {
	if ( angles.length === 0 ) {
		return [];
	}
	const steers = angles.map( ( { controls, focus, figure, beams } ) => ( {
		controls: placesOf( fitting( controls, maxLength ) ),
		focus,
		figure,
		beams,
	} ) );
	const drafts = await engine.models.generate(
		{ text, steers, maxTokens: 26, novelty: 0.3 },
		signal
	);
	return angles.flatMap( ( { bonus = 0 }, i ) =>
		( drafts[ i ] ?? [] ).flatMap( ( draft ) => {
			const headline = headlineIn( draft.text );
			if ( ! headline || ! isGrounded( headline, story ) ) {
				return [];
			}
			// The model is surest when it copies out a long sentence.
			const wordiness = Math.max( 0, headline.length - 65 ) / 80;
			const kinship = original ? 0.5 * likeness( original, headline ) : 0;
			const sureness =
				draft.logProbability -
				INVENTION * inventionsIn( headline, story ).length -
				STITCH * stitchesIn( headline, story );
			return sureness < LEAST_SURE
				? []
				: {
						headline,
						merit: sureness + bonus + kinship - wordiness,
						isSpare: sureness < SURE,
				  };
		} )
	);
}
