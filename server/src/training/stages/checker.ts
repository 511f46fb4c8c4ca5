import { join } from 'node:path';
import { FEWEST_VERDICTS, checkerExamples } from '../feedback/checker.ts';
import { writeLines } from '../files.ts';
import type { Run } from '../run.ts';
import { trainPart } from './part.ts';

export async function trainChecker( run: Run ): Promise< void > {
	const { verdicts } = run.opinions;
	if ( verdicts.length >= FEWEST_VERDICTS ) {
		await trainPart( run, {
			part: 'faithfulness',
			stages: [ 'checker' ],
			prepare( folder ) {
				writeLines(
					join( folder, 'examples.jsonl' ),
					checkerExamples( verdicts )
				);
				return verdicts.length;
			},
		} );
	} else if ( verdicts.length > 0 ) {
		run.tell( {
			event: 'note',
			code: 'skipped_stage',
			message: `The checker learns from ${ FEWEST_VERDICTS } or more judged headlines with their articles, and the feedback has ${ verdicts.length }, so the default one stays.`,
		} );
	}
}
