/** Prints the examples for models/proposer. Train models/forward-references first: it labels the published teasers. */
import { weightsOf } from '../../src/check/engine.ts';
import { forwardReference, language } from '../../src/contract/shared.ts';
import { classifiers } from '../../src/headlines/classifier.ts';
import { proposerFeatures } from '../../src/headlines/forward-references/proposer.ts';
import { DATA } from './pairs.ts';
import { printExample, sharesOf } from './style/print.ts';
import { readStories } from './style/stories.ts';
import {
	clickTests,
	isTeased,
	publishedTeasers,
	rumours,
} from './style/teased.ts';

// The other sources outnumber the rewrites, and at full weight made their proposals worse.
const BORROWED = 0.25;

const predictor = weightsOf(
	'forward-references',
	classifiers( forwardReference.options )
);

for ( const lang of language.options ) {
	const labeller = { data: DATA, lang, style: { predictor } };
	const stories = readStories( lang ).filter(
		( story ) => ! story.heldOut && isTeased( story )
	);
	const sources = {
		rewrites: stories.filter( ( { source } ) => source === 'rewrites' ),
		written: stories.filter( ( { source } ) => source === 'written' ),
		published: publishedTeasers( 'train', labeller ),
		paired:
			lang === 'en'
				? clickTests(
						[ 'upworthy-tests.train', 'upworthy-pairs.train' ],
						labeller
				  )
				: rumours( labeller ),
	};
	for ( const [ source, teased ] of Object.entries( sources ) ) {
		for ( const { plain, teasers } of teased ) {
			for ( const headline of plain ) {
				printExample( {
					lang,
					features: proposerFeatures( headline ),
					targets: sharesOf( teasers ),
					weight:
						( ( source === 'rewrites' ? 1 : BORROWED ) *
							Math.min( 2, teasers.length ) ) /
						plain.length,
					// Each source has its habits. Those of the rewrites are kept, since they are of ordinary news.
					controls: source === 'rewrites' ? [] : [ source ],
				} );
			}
		}
	}
}
