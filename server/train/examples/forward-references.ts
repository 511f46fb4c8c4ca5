/** Prints the examples for models/forward-references. */
import { language } from '../../src/contract/shared.ts';
import { predictorFeatures } from '../../src/headlines/forward-references/predictor.ts';
import { DATA } from './pairs.ts';
import { readLabelled } from './style/labels.ts';
import { printExample, sharesOf } from './style/print.ts';
import { soberHeadlines, someOf } from './style/published.ts';
import { readStories, type Typed } from './style/stories.ts';

for ( const lang of language.options ) {
	const print = ( rows: Typed[], weight: number ): void =>
		rows.forEach( ( row ) =>
			printExample( {
				lang,
				features: predictorFeatures( row.headline, lang ),
				targets: sharesOf( [ row ] ),
				weight,
			} )
		);
	print(
		readStories( lang )
			.filter( ( { heldOut } ) => ! heldOut )
			.flatMap( ( { headlines } ) => headlines ),
		1
	);
	// There are few of these, and they alone show how people tease.
	print( readLabelled( DATA, lang, 'train' ), 3 );
	const sober = soberHeadlines( lang, 800 );
	// Nearly every headline above that opens with "The" teases, though the word alone withholds nothing.
	const statements =
		lang === 'en'
			? someOf( sober, 300 ).map( ( headline ) => `The ${ headline }` )
			: [];
	// Reinforcement learning asks about the start of a headline too.
	const starts = [ ...statements, ...someOf( sober, 500 ) ].map(
		( headline, i ) =>
			lang === 'en'
				? headline.split( ' ', 2 + ( i % 4 ) ).join( ' ' )
				: headline.slice( 0, 3 + ( i % 10 ) )
	);
	print(
		[ ...sober, ...statements, ...starts ].map( ( headline ) => ( {
			headline,
			types: [],
		} ) ),
		0.5
	);
}
