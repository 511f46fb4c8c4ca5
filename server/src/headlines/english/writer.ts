import { evidenceFor, type Passage } from '../../faithfulness/evidence.ts';
import { amountsIn } from '../style.ts';
import type { Brief, Candidate, Writer } from '../writer.ts';
import { draftCandidates, type Angle } from './drafting.ts';
import { openingOf, readingOf, saysMuch, type Reading } from './reading.ts';
import { mainAngles, numberAngles, sideAngles } from './statements.ts';
import { teaserRounds } from './teasers.ts';

// In characters: about as much as the generator was trained to read.
const OPENING = 900;
const ANGLES_A_ROUND = 4;

async function* batches(
	reading: Reading,
	rounds: Angle[][],
	brief: Brief
): AsyncGenerator< Candidate[] > {
	for ( const angles of rounds ) {
		yield await draftCandidates( reading, angles, brief );
	}
}

/** What comes after the opening, read with the lead, which says who "he" and "the company" are. */
function sequelTo(
	opening: Reading,
	{ story }: Brief,
	suits: ( passage: Passage ) => boolean
): Reading {
	const { all } = story.passages();
	const later = all
		.slice( 0, 60 )
		.filter( ( one ) => ! opening.passages.includes( one ) && suits( one ) )
		.slice( 0, ANGLES_A_ROUND );
	return readingOf( later.length ? [ all[ 0 ]!, ...later ] : [] );
}

async function* plain(
	reading: Reading,
	brief: Brief
): AsyncGenerator< Candidate[] > {
	const sides = ( { passages }: Reading ): Passage[] =>
		passages.filter( saysMuch ).slice( 1, 1 + ANGLES_A_ROUND );
	yield* batches(
		reading,
		[ mainAngles( reading ), sideAngles( reading, sides( reading ) ) ],
		brief
	);
	const sequel = sequelTo( reading, brief, saysMuch );
	yield* batches( sequel, [ sideAngles( sequel, sides( sequel ) ) ], brief );
}

async function* numbers(
	reading: Reading,
	brief: Brief
): AsyncGenerator< Candidate[] > {
	yield* batches( reading, [ numberAngles( reading, brief ) ], brief );
	const sequel = sequelTo(
		reading,
		brief,
		( { text } ) => amountsIn( text, 'en' ).length > 0
	);
	yield* batches( sequel, [ numberAngles( sequel, brief ) ], brief );
}

export const writeEnglish: Writer = ( brief ) => {
	const { story, headline } = brief;
	const reading = readingOf(
		[
			...openingOf( story, OPENING ),
			...( headline ? evidenceFor( headline, story.passages(), 2 ) : [] ),
		],
		headline
	);
	return {
		plain: plain( reading, brief ),
		number: numbers( reading, brief ),
		teaser: batches( reading, teaserRounds( reading, brief ), brief ),
	};
};
