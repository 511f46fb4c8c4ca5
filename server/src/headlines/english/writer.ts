import type { Passage } from '../../faithfulness/evidence.ts';
import { amountsIn } from '../style.ts';
import type { Brief, Candidate, Writer } from '../writer.ts';
import type { Angle } from './angle.ts';
import { draftCandidates } from './drafting.ts';
import { firstReading, readingOf, saysMuch, type Reading } from './reading.ts';
import { mainAngles, numberRounds, sideAngles } from './statements.ts';
import { teaserRounds } from './teasers.ts';

const SIDES = 3;
const SEQUEL = 4;
// With fewer different drafts of a style than this, it is worth writing more.
const PLENTY = 4;
const LESSER_FIGURE = 0.5;

type Round = [ Reading, Angle[] ];

/** The further rounds seldom beat the first, and take as long, so they are written only where they are needed. */
async function* batches(
	first: Round[],
	further: () => Round[],
	brief: Brief
): AsyncGenerator< Candidate[] > {
	const written = new Set< string >();
	for ( const [ reading, angles ] of first ) {
		const batch = await draftCandidates( reading, angles, brief );
		batch.forEach( ( { headline } ) => written.add( headline ) );
		yield batch;
	}
	if ( brief.isThorough || written.size < PLENTY ) {
		for ( const [ reading, angles ] of further() ) {
			yield await draftCandidates( reading, angles, brief );
		}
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
		.slice( 0, SEQUEL );
	return readingOf( later.length ? [ all[ 0 ]!, ...later ] : [] );
}

function plain(
	reading: Reading,
	brief: Brief
): AsyncGenerator< Candidate[] > {
	const further = (): Round[] => {
		const sequel = sequelTo( reading, brief, saysMuch );
		return [ [ sequel, sideAngles( sequel, SEQUEL ) ] ];
	};
	return batches(
		[
			[ reading, mainAngles( reading, brief ) ],
			[ reading, sideAngles( reading, SIDES ) ],
		],
		further,
		brief
	);
}

async function* numbers(
	reading: Reading,
	brief: Brief
): AsyncGenerator< Candidate[] > {
	const [ first = [], second = [] ] = numberRounds( reading, brief );
	const further = (): Round[] => {
		const sequel = sequelTo(
			reading,
			brief,
			( { text } ) => amountsIn( text, 'en' ).length > 0
		);
		return [
			[ reading, second ],
			[ sequel, numberRounds( sequel, brief )[ 0 ] ?? [] ],
		];
	};
	let isFirst = true;
	for await ( const batch of batches(
		[ [ reading, first ] ],
		further,
		brief
	) ) {
		// Asked for a number, an editor would rather have a doubtful headline on the story's figure than a sure one on another.
		yield isFirst || ! brief.isThorough
			? batch
			: batch.map( ( { headline, merit } ) => ( {
					headline,
					merit: merit - LESSER_FIGURE,
					isSpare: true,
			  } ) );
		isFirst = false;
	}
}

async function* teasers(
	reading: Reading,
	brief: Brief
): AsyncGenerator< Candidate[] > {
	const [ first = [], second = [] ] = teaserRounds( reading, brief );
	yield* batches(
		[ [ reading, first ] ],
		() => [ [ reading, second ] ],
		brief
	);
}

export const writeEnglish: Writer = ( brief ) => {
	const reading = firstReading( brief.story, brief.headline );
	return {
		plain: plain( reading, brief ),
		number: numbers( reading, brief ),
		teaser: teasers( reading, brief ),
	};
};
