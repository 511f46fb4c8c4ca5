/** Prints the examples for models/appeal. */
import type { Language } from '../../src/contract/shared.ts';
import { appealFeatures } from '../../src/headlines/appeal.ts';
import { lengthOf } from '../../src/headlines/writer.ts';
import { pick } from '../../src/training/examples/chance.ts';
import { rowsOf } from './pairs.ts';
import {
	clickContests,
	grouped,
	type Contest,
} from '../../src/training/feedback/contests.ts';
import { sensationSources } from './style/sensational.ts';
import { readStories } from './style/stories.ts';

// How often a stand-in for a winner is taken to win. It is a choice, not a measurement.
const STAND_IN = 0.8;

function print( lang: Language, contests: Contest[] ): void {
	const places = new Map< string, number >();
	const placeOf = ( headline: string ): number => {
		if ( ! places.has( headline ) ) {
			places.set( headline, places.size );
			console.log(
				JSON.stringify( { lang, features: appealFeatures( headline ) } )
			);
		}
		return places.get( headline )!;
	};
	for ( const { a, b, chance } of contests ) {
		console.log(
			JSON.stringify( { lang, a: placeOf( a ), b: placeOf( b ), chance } )
		);
	}
}

/** Each against a sober headline of about its length, so that length is not what is learned. */
function sensationalContests(): Contest[] {
	const sources = sensationSources( 'zh' );
	const headlines = ( label: boolean ): string[] =>
		sources
			.filter( ( { sensational } ) => sensational === label )
			.flatMap( ( source ) => source.headlines );
	const bandOf = ( headline: string ): number =>
		Math.floor( lengthOf( headline ) / 3 );
	const sober = grouped( headlines( false ), bandOf );
	return headlines( true ).flatMap( ( a ) => {
		const b = pick( sober.get( bandOf( a ) ) ?? [], a );
		return b ? { a, b, chance: STAND_IN } : [];
	} );
}

function teasingContests(): Contest[] {
	return readStories( 'zh' )
		.filter( ( { heldOut, plain } ) => ! heldOut && plain.length )
		.flatMap( ( { plain, teasers } ) =>
			teasers.map( ( { headline } ) => ( {
				a: headline,
				b: pick( plain, headline )!,
				chance: STAND_IN,
			} ) )
		);
}

print( 'en', [
	...clickContests( rowsOf( 'appeal/upworthy-tests.train' ) ),
	...rowsOf< { a: string; b: string; aWins: boolean } >(
		'appeal/upworthy-pairs.train'
	).map( ( { a, b, aWins } ) => ( { a, b, chance: Number( aWins ) } ) ),
] );
// There are no click tests in Chinese. The paper's two sources of interest stand in for them.
print( 'zh', [ ...sensationalContests(), ...teasingContests() ] );
