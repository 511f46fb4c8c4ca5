import { likeness } from '../../text/likeness.ts';
import type { Brief, Candidate } from '../writer.ts';
import type { Angle } from './angle.ts';
import { lengthControl, placesOf, type Control } from './controls.ts';
import { isGrounded } from './grounding.ts';
import { proofread } from './proofreading.ts';
import { rated } from './rating.ts';
import type { Reading } from './reading.ts';
import { headlineIn } from './tidy.ts';

// In mean log-probability.
const LEAST_SURE = -1.25;

/** Under a tight limit, every angle takes the length that fits. */
function fitting( controls: Control[], maxLength: number ): Control[] {
	const length = lengthControl( maxLength - 6 );
	return length === 'long' || controls.includes( 'short' )
		? controls
		: [ ...controls.filter( ( one ) => one !== 'medium' ), length ];
}

/** One batch from the generator, without the drafts that stumble or bring in names of their own. */
export async function draftCandidates(
	reading: Reading,
	angles: Angle[],
	brief: Brief
): Promise< Candidate[] > {
	const { story, headline: original, maxLength, engine, signal } = brief;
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
		{ text: reading.text, steers, maxTokens: 26, novelty: 0.3 },
		signal
	);
	const written = angles.flatMap( ( { name }, i ) =>
		( drafts[ i ] ?? [] ).flatMap(
			( { text, logProbability, steps = [ logProbability ] } ) => {
				const headline = headlineIn( text );
				return headline &&
					logProbability >= LEAST_SURE &&
					isGrounded( headline, story )
					? { headline, angle: name, steps }
					: [];
			}
		)
	);
	return rated( written, reading, brief ).map( ( candidate ) => ( {
		...candidate,
		proofread: ( headline ) =>
			proofread( headline, story, engine.models, signal ),
		merit:
			candidate.merit +
			( original ? 0.5 * likeness( original, candidate.headline ) : 0 ),
	} ) );
}
