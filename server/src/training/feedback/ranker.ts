import { setImmediate } from 'node:timers/promises';
import type { Language } from '../../contract/shared.ts';
import { appealFeatures } from '../../headlines/appeal.ts';
import type { Ranker } from '../../headlines/ranker.ts';
import { chanceOf } from '../examples/chance.ts';
import type { Contest } from './contests.ts';

export const PASSES = 8;
const RATE = 0.5;
// Of a weight's distance from the shipped one, each time that a contest uses it.
const PULL_BACK = 0.004;

/** Only what tells two headlines apart, each scaled as `scoreOf` scales it. */
function differenceOf( { a, b }: Contest ): [ string, number ][] {
	const difference = new Map< string, number >();
	for ( const [ headline, sign ] of [
		[ a, 1 ],
		[ b, -1 ],
	] as const ) {
		const features = appealFeatures( headline );
		for ( const feature of features ) {
			difference.set(
				feature,
				( difference.get( feature ) ?? 0 ) +
					sign / Math.sqrt( features.length )
			);
		}
	}
	return [ ...difference ];
}

/** Logistic regression that starts from the shipped weights, so that a few contests move them only a little. */
async function tuned(
	shipped: Ranker,
	contests: Contest[]
): Promise< Ranker > {
	const ranker = new Map( shipped );
	for ( let pass = 0; pass < PASSES; pass++ ) {
		const shuffled = contests
			.map( ( contest, i ) => ( {
				contest,
				order: chanceOf( `${ pass } ${ i }` ),
			} ) )
			.sort( ( a, b ) => a.order - b.order );
		for ( const { contest } of shuffled ) {
			// The lock is renewed, and progress told, by timers.
			await setImmediate();
			const difference = differenceOf( contest );
			const odds = difference.reduce(
				( sum, [ feature, value ] ) =>
					sum + value * ( ranker.get( feature ) ?? 0 ),
				0
			);
			const error = contest.chance - 1 / ( 1 + Math.exp( -odds ) );
			const rate = RATE * ( 1 - pass / PASSES );
			for ( const [ feature, value ] of difference ) {
				const weight = ranker.get( feature ) ?? 0;
				const drift = weight - ( shipped.get( feature ) ?? 0 );
				ranker.set(
					feature,
					weight + rate * ( error * value - PULL_BACK * drift )
				);
			}
		}
	}
	return ranker;
}

/** The content of a house's appeal/weights.json. */
export async function houseRankers(
	shipped: Record< Language, Ranker >,
	contests: Contest[]
): Promise< {
	format: 1;
	weights: Record< Language, Record< string, number > >;
} > {
	const weightsFor = async (
		lang: Language
	): Promise< Record< string, number > > => {
		const own = contests.filter(
			( { a } ) => /\p{sc=Han}/u.test( a ) === ( lang === 'zh' )
		);
		return Object.fromEntries(
			[ ...( await tuned( shipped[ lang ], own ) ) ]
				.map(
					( [ feature, weight ] ) =>
						[ feature, Math.round( 100 * weight ) / 100 ] as const
				)
				.filter( ( [ , weight ] ) => weight !== 0 )
		);
	};
	return {
		format: 1,
		weights: { en: await weightsFor( 'en' ), zh: await weightsFor( 'zh' ) },
	};
}
