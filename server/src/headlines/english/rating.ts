import { chancesOf } from '../classifier.ts';
import type { Brief, Candidate } from '../writer.ts';
import type { AngleName } from './angle.ts';
import { inventionsIn, stitchesIn } from './grounding.ts';
import type { Reading } from './reading.ts';
import { traitsOf, type Drafted } from './traits.ts';

// A draft with less chance of being usable is a spare. At the statement's bar, few articles would get a teaser.
const USABLE = { statement: 0.45, teaser: 0.4 };
// Among headlines on a figure, the one that is nearest to an editor's tends to have the right figure.
const LIKENESS = 3;
const SPELLED_OUT = 0.3;

// In mean log-probability, less the costs below.
const SURE = -0.72;
// For each word that the article lacks, and each taken from another sentence than the main one.
const LOOSE_WORD = 0.06;
// The story's heart comes first, and a model is surer of a teaser's stock words than they deserve.
const ASIDE = 0.2;
// A house's plain drafts have a figure as often as the house does, so a forced one comes after them.
const FORCED_FIGURE = 0.2;

const isTeaser = ( angle: AngleName ): boolean =>
	/question|teaser/.test( angle );

function byRater(
	drafts: Drafted[],
	reading: Reading,
	{ story, engine }: Brief
): Candidate[] {
	const chances = drafts.map( ( draft ) =>
		chancesOf( traitsOf( draft, story, reading ), engine.rater )
	);
	const likest = Math.max( ...chances.map( ( { likeness } ) => likeness ) );
	return drafts.map( ( { headline, angle }, i ) => {
		const { usable, likeness } = chances[ i ]!;
		const unlike =
			LIKENESS * ( likest - likeness ) +
			( /\d/.test( headline ) ? 0 : SPELLED_OUT );
		return {
			headline,
			merit: usable - 1 - ( angle.endsWith( 'figure' ) ? unlike : 0 ),
			isSpare:
				usable < USABLE[ isTeaser( angle ) ? 'teaser' : 'statement' ],
		};
	} );
}

function byConfidence(
	{ headline, angle, steps }: Drafted,
	{ story }: Brief
): Candidate {
	const loose =
		inventionsIn( headline, story ).length + stitchesIn( headline, story );
	const sureness =
		steps.reduce( ( a, b ) => a + b ) / steps.length - LOOSE_WORD * loose;
	// The model is surest when it copies out a long sentence.
	const wordiness = Math.max( 0, headline.length - 65 ) / 80;
	const isAside =
		isTeaser( angle ) || angle === 'side' || angle === 'second figure';
	const forcing = angle.endsWith( 'figure' ) ? FORCED_FIGURE : 0;
	return {
		headline,
		merit: sureness - wordiness - forcing - ( isAside ? ASIDE : 0 ),
		isSpare: sureness < SURE,
	};
}

/** The rater knows the default generator's habits, and would mark a house's style down. So a house's generator rates its own drafts. */
export function rated(
	drafts: Drafted[],
	reading: Reading,
	brief: Brief
): Candidate[] {
	return brief.engine.houseLanguages.includes( 'en' )
		? drafts.map( ( draft ) => byConfidence( draft, brief ) )
		: byRater( drafts, reading, brief );
}
