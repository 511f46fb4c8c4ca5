/** Prints the examples for appeal.py. Usage: tsx appeal-examples.ts DATA_FOLDER */
import { join } from 'node:path';
import { readRows } from '../eval/rows.ts';
import type { Language } from '../src/contract/shared.ts';
import { appealFeatures } from '../src/headlines/appeal/features.ts';

function rowsOf< T >( name: string ): T[] {
	return readRows( join( process.argv[ 2 ] ?? '.', `${ name }.jsonl.gz` ) );
}

function print( lang: Language, winner: string, loser: string ): void {
	const [ better, worse ] = [ winner, loser ].map( appealFeatures );
	console.log( JSON.stringify( { lang, better, worse } ) );
}

for ( const { a, b, aWins } of rowsOf< {
	a: string;
	b: string;
	aWins: boolean;
} >( 'appeal/upworthy-pairs.train' ) ) {
	print( 'en', aWins ? a : b, aWins ? b : a );
}

// No click tests are public in Chinese. Headlines labelled as bait stand in for the winners.
const labelled = rowsOf< { headline: string; clickbait: number } >(
	'appeal/zh-clickbait'
);
const sober = labelled.filter( ( { clickbait } ) => ! clickbait );
labelled
	.filter( ( { clickbait } ) => clickbait )
	.forEach( ( { headline }, i ) => {
		for ( let n = 0; n < 3; n++ ) {
			print(
				'zh',
				headline,
				sober[ ( 3 * i + n ) % sober.length ]!.headline
			);
		}
	} );
