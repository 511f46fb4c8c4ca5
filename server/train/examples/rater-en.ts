/** Prints the examples for models/rater-en: the generator's drafts for held-out articles, as they were labelled. */
import { fileURLToPath } from 'node:url';
import { rouge1 } from '../../eval/suggestions/overlap.ts';
import { readRows } from '../../eval/rows.ts';
import type { Published } from '../../eval/samples.ts';
import { readStory } from '../../src/check/story.ts';
import { firstReading } from '../../src/headlines/english/reading.ts';
import { traitsOf, type Drafted } from '../../src/headlines/english/traits.ts';
import { rowsOf } from './pairs.ts';
import { idOf } from './rewrites.ts';
import { printExample } from './style/print.ts';

interface Labelled extends Drafted {
	/** A weak draft is fluent and true, but vague or beside the point. A bad one is broken or false. */
	label: 'good' | 'weak' | 'bad';
}

const labelled = new Map(
	readRows< { id: string; drafts: Labelled[] } >(
		fileURLToPath( new URL( '../data/drafts-en.jsonl', import.meta.url ) )
	).map( ( { id, drafts } ) => [ id, drafts ] )
);

for ( const set of [ 'en-numhg', 'en-bbc', 'en-allsides' ] ) {
	for ( const { headline, body } of rowsOf< Published >(
		`news/${ set }.train`
	) ) {
		const drafts = labelled.get( idOf( body ) );
		if ( ! drafts ) {
			continue;
		}
		labelled.delete( idOf( body ) );
		const story = readStory( body, 'en' );
		const reading = firstReading( story );
		for ( const draft of drafts ) {
			printExample( {
				lang: 'en',
				features: traitsOf( draft, story, reading ),
				targets: {
					usable: Number( draft.label === 'good' ),
					likeness: rouge1( draft.headline, headline ) / 100,
				},
				weight: 1,
			} );
		}
	}
}
