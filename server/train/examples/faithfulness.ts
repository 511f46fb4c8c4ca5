/** Prints the examples for models/faithfulness. */
import { bagsOf } from '../../eval/shortcuts.ts';
import { unmarked } from '../../src/training/examples/claims.ts';
import { labelledExamples } from './faithfulness/labelled.ts';
import { publishedExamples } from './faithfulness/published.ts';
import { writtenExamples } from '../../src/training/examples/written.ts';

for ( const example of [
	...writtenExamples( 'en' ),
	...writtenExamples( 'zh' ),
	...publishedExamples(),
	...labelledExamples(),
] ) {
	const body = example.sentences.join( ' ' );
	const claims = example.claims.map( ( claim ) => ( {
		...claim,
		bags: bagsOf( unmarked( claim.marked ), body ),
	} ) );
	console.log( JSON.stringify( { ...example, claims } ) );
}
