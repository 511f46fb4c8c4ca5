import { setImmediate } from 'node:timers/promises';
import { Failure } from '../../contract/failure.ts';
import type { Language } from '../../contract/shared.ts';
import type { HousePost } from '../data/gather.ts';
import { englishExample, rehearsals, smallWordsOf } from './house-en.ts';
import { chineseExamples } from './house-zh.ts';

const FEWEST = 8;
// So many are made even when there is no time for them.
const ENOUGH = 200;
// These are not learned, and tell whether the rewards did harm.
const TRIALS = { every: 16, least: 2, most: 24 };

export interface Lessons {
	lines: object[];
	/** How many of the house's posts they hold. */
	posts: number;
}

function makerFor(
	language: Language,
	posts: HousePost[]
): ( post: HousePost ) => object | undefined {
	if ( language === 'zh' ) {
		return chineseExamples();
	}
	const smallWords = smallWordsOf( posts.slice( -5_000 ) );
	return ( post ) => englishExample( post, smallWords );
}

/** The generator's examples, from the newest post back, for as many seconds as it may take. */
export async function lessonsFrom(
	posts: HousePost[],
	language: Language,
	seconds: number
): Promise< Lessons > {
	const deadline = performance.now() + 1000 * seconds;
	const make = makerFor( language, posts );
	const made: object[] = [];
	for ( const post of posts.toReversed() ) {
		if ( made.length >= ENOUGH && performance.now() > deadline ) {
			break;
		}
		// The lock is renewed, and progress told, by timers.
		await setImmediate();
		made.push( ...[ make( post ) ?? [] ].flat() );
	}
	if ( made.length < FEWEST ) {
		throw new Failure(
			'too_little_data',
			`Only ${ made.length } of the ${ posts.length } training posts have a headline that is mostly in the words of its article's opening, and training needs ${ FEWEST }. The others would teach the generator to make things up. Add more posts.`
		);
	}
	const trials = Math.min(
		TRIALS.most,
		Math.max( TRIALS.least, Math.floor( made.length / TRIALS.every ) )
	);
	return {
		lines: [
			...made.map( ( line, i ) => ( {
				...line,
				heldOut: i >= made.length - trials,
			} ) ),
			...( language === 'en'
				? rehearsals( Math.ceil( made.length / 4 ) )
				: [] ),
		],
		posts: made.length,
	};
}
