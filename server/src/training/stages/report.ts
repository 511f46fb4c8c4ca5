import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_MODEL } from '../../contract/check.ts';
import type { HouseReport } from '../../contract/house.ts';
import { houseEngine } from '../../house/engine.ts';
import type { House } from '../../house/folder.ts';
import { unseenAmong } from '../feedback/gather.ts';
import { readJournal } from '../files.ts';
import { reportOf, seenByLive } from '../report/compare.ts';
import {
	observe,
	type Contender,
	type Observation,
} from '../report/observe.ts';
import type { Run } from '../run.ts';

// So many are measured even when the time has run out.
const FEWEST = 3;

const SEEN = {
	code: 'seen_posts',
	message:
		'The feedback names nearly all of the held-out posts, so the ranker and the checker have seen their headlines, and likeness may be too high.',
};

function contenderOf( { defaults, runtime }: Run, house?: House ): Contender {
	return {
		engine: house
			? houseEngine( defaults, runtime, house ).engine
			: defaults,
		hasOwnChecker: !! house?.parts.includes( 'faithfulness' ),
	};
}

/** The new model beside the live one, from the newest held-out post back, until the time is up. */
export async function makeReport(
	run: Run,
	made: House
): Promise< HouseReport > {
	const { request, selection, progress } = run;
	progress.enter( 'report' );
	const unseen = unseenAmong( selection.heldOut, run.opinions );
	const isFair = unseen.length >= FEWEST;
	const posts = ( isFair ? unseen : selection.heldOut )
		.toReversed()
		.slice( 0, request.reportPosts );
	const [ live, house ] = [
		contenderOf( run, run.live ),
		contenderOf( run, made ),
	];
	house.engine = { ...house.engine, case: selection.summary.case };

	const journal = join( run.work.subfolder( 'report' ), 'posts.jsonl' );
	const observations = readJournal< Observation >( journal );
	const least = request.reportPosts === undefined ? FEWEST : posts.length;
	let pace = 0;
	for ( const post of posts.slice( observations.length ) ) {
		const began = progress.spent;
		if ( observations.length >= least && began + pace > progress.budget ) {
			break;
		}
		const observation = await observe( post, live, house, run.defaults );
		appendFileSync( journal, `${ JSON.stringify( observation ) }\n` );
		const done = observations.push( observation );
		// Recent posts count most, since the first one waits for the models to load.
		pace = pace
			? 0.7 * pace + 0.3 * ( progress.spent - began )
			: progress.spent - began;
		const expected = Math.min(
			posts.length,
			Math.max(
				least,
				done,
				done + ( progress.budget - progress.spent ) / pace
			)
		);
		progress.step( done, done / expected );
		progress.checkpoint( done );
	}
	progress.end( {
		stage: 'report',
		examples: observations.length,
		steps: observations.length,
		kept: true,
	} );
	const report = reportOf( observations, run.live?.name ?? DEFAULT_MODEL );
	return {
		...report,
		warnings: [
			...report.warnings,
			...( isFair ? [] : [ SEEN ] ),
			...seenByLive(
				posts.slice( 0, observations.length ),
				run.live?.card?.data
			),
		],
	};
}
