import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHINESE_FOLDER } from '../examples/house-zh.ts';
import { lessonsFrom } from '../examples/house.ts';
import { writeLines } from '../files.ts';
import { timesLeft, type Run } from '../run.ts';
import { trainPart } from './part.ts';

// Of the likelihood's time. Examples are made far faster than they are learned.
const PREPARING = 0.05;

export async function trainGenerator( run: Run ): Promise< void > {
	const { training, summary } = run.selection;
	await trainPart( run, {
		part: `generator-${ summary.language }`,
		stages: [ 'likelihood', 'rewards' ],
		async prepare( folder ) {
			const { lines, posts } = await lessonsFrom(
				training,
				summary.language,
				PREPARING * timesLeft( run ).likelihood
			);
			writeLines( join( folder, 'examples.jsonl' ), lines );
			if ( summary.language === 'zh' ) {
				copyFileSync(
					join( CHINESE_FOLDER, 'vocabulary.json' ),
					join( folder, 'vocabulary.json' )
				);
			}
			return posts;
		},
	} );
	if ( ! run.progress.hasEnded( 'rewards' ) ) {
		run.tell( {
			event: 'note',
			code: 'skipped_stage',
			message:
				'There was no time for the rewards. They take a budget of about five minutes or more.',
		} );
	}
}
