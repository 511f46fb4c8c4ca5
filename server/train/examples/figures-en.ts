/** Prints the examples for the ranker in models/generator-en: an editor's figure against the article's others. */
import type { Published } from '../../eval/samples.ts';
import { readStory } from '../../src/check/story.ts';
import { figuresOf } from '../../src/headlines/english/figures.ts';
import { originsOf } from '../../src/numbers/origins.ts';
import { printPair, rowsOf } from './pairs.ts';
import { isReserved } from './rewrites.ts';

const RIVALS = 6;

for ( const { headline, body } of rowsOf< Published >(
	'news/en-numhg.train'
) ) {
	if ( isReserved( body ) ) {
		continue;
	}
	const story = readStory( body, 'en' );
	const used = originsOf( headline, story.article ).flatMap(
		( { sources } ) => sources.map( ( { source } ) => source.value )
	);
	const figures = figuresOf( story );
	const chosen = figures.find( ( { quantity } ) =>
		used.includes( quantity.value )
	);
	if ( chosen ) {
		figures
			.filter( ( { quantity } ) => ! used.includes( quantity.value ) )
			.slice( 0, RIVALS )
			.forEach( ( rival ) =>
				printPair( 'figure', chosen.features, rival.features )
			);
	}
}
