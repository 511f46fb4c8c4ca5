import { join } from 'node:path';
import { sample } from '../examples/chance.ts';
import { PASSES, houseRankers } from '../feedback/ranker.ts';
import { writeWhole } from '../files.ts';
import type { Run } from '../run.ts';

// About a twentieth of the time, and never so long that the run seems to have hung.
const CONTESTS = { aSecond: 10, least: 500, most: 20_000 };

export async function trainRanker( {
	opinions,
	defaults,
	work,
	progress,
}: Run ): Promise< void > {
	if ( opinions.contests.length === 0 || progress.hasEnded( 'ranker' ) ) {
		return;
	}
	progress.enter( 'ranker' );
	const room = Math.min(
		CONTESTS.most,
		Math.max( CONTESTS.least, CONTESTS.aSecond * progress.budget )
	);
	const contests = sample( opinions.contests, room, ( { a, b } ) => a + b );
	writeWhole(
		join( work.partFolder( 'appeal' ), 'weights.json' ),
		JSON.stringify( await houseRankers( defaults.appeal, contests ) )
	);
	progress.end( {
		stage: 'ranker',
		examples: contests.length,
		steps: PASSES * contests.length,
		kept: true,
	} );
}
