import type { HouseCard } from '../../contract/house.ts';
import { wordsOf } from '../../text/terms.ts';
import type { HousePost } from '../data/gather.ts';
import type { Tell, TrainingRequest } from '../request.ts';
import { verdictsIn, type Verdict } from './checker.ts';
import { readClicks } from './clicks.ts';
import { clickContests, type Contest } from './contests.ts';
import { editorsContests, readFeedback } from './rows.ts';

/** All that editors, the desk and readers have said. */
export interface Opinions {
	contests: Contest[];
	verdicts: Verdict[];
	counts: HouseCard[ 'feedback' ];
}

export async function gatherOpinions(
	{ feedback, clicks }: Pick< TrainingRequest, 'feedback' | 'clicks' >,
	tell: Tell
): Promise< Opinions > {
	const { rows, faults } =
		feedback === undefined
			? { rows: [], faults: [] }
			: await readFeedback( feedback );
	const arms = clicks === undefined ? [] : await readClicks( clicks );
	if ( faults.length ) {
		tell( {
			event: 'note',
			code: 'skipped_rows',
			message: `${ faults.length } of the feedback's ${
				faults.length + rows.length
			} lines cannot be used. ${ faults[ 0 ] }`,
		} );
	}
	const suggestions = rows.filter(
		( { kind } ) => kind === 'suggestion'
	).length;
	return {
		contests: [ ...editorsContests( rows ), ...clickContests( arms ) ],
		verdicts: verdictsIn( rows ),
		counts: {
			suggestions,
			decisions: rows.length - suggestions,
			clickTests: new Set( arms.map( ( { test } ) => test ) ).size,
			skipped: faults.length,
		},
	};
}

/** A model that learned a post's headline from feedback has seen the answer. */
export function unseenAmong(
	posts: HousePost[],
	{ contests, verdicts }: Opinions
): HousePost[] {
	const keyOf = ( headline: string ): string =>
		wordsOf( headline ).join( ' ' );
	const seen = new Set(
		[
			...contests.flatMap( ( { a, b } ) => [ a, b ] ),
			...verdicts.map( ( { headline } ) => headline ),
		].map( keyOf )
	);
	return posts.filter( ( { headline } ) => ! seen.has( keyOf( headline ) ) );
}
