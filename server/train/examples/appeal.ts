/** Prints the examples for models/appeal. */
import { appealFeatures } from '../../src/headlines/appeal.ts';
import { printPair, rowsOf } from './pairs.ts';

for ( const { a, b, aWins } of rowsOf< {
	a: string;
	b: string;
	aWins: boolean;
} >( 'appeal/upworthy-pairs.train' ) ) {
	printPair(
		'en',
		appealFeatures( aWins ? a : b ),
		appealFeatures( aWins ? b : a )
	);
}

// There are no click tests in Chinese. Headlines labelled as bait stand in for the winners.
const labelled = rowsOf< { headline: string; clickbait: number } >(
	'appeal/zh-clickbait'
);
const sober = labelled.filter( ( { clickbait } ) => ! clickbait );
labelled
	.filter( ( { clickbait } ) => clickbait )
	.forEach( ( { headline }, i ) => {
		for ( let n = 0; n < 3; n++ ) {
			const rival = sober[ ( 3 * i + n ) % sober.length ]!;
			printPair(
				'zh',
				appealFeatures( headline ),
				appealFeatures( rival.headline )
			);
		}
	} );
