import type {
	Comparison,
	DataSummary,
	Estimate,
	HouseReport,
} from '../../contract/house.ts';
import { lengthOf } from '../../headlines/writer.ts';
import type { HousePost } from '../data/gather.ts';
import { changeOfShare, meanOf, student, wilson } from './estimates.ts';
import type { Observation, Showing } from './observe.ts';
import { rouge1 } from './rouge.ts';

const EXAMPLES = 12;
const FEW_POSTS = 20;
// Of the drafts: how many more a house's checker may pass than the default one does.
const LENIENCY = 0.05;

/** One post's figure. Not a number where there is nothing to measure. */
type Measure = ( showing: Showing, published: string ) => number;

type Estimator = ( values: number[] ) => Estimate;

const OF_MEANS = { level: student, change: student };
const OF_PERCENTAGES: Record< keyof typeof OF_MEANS, Estimator > = {
	level: ( values ) => wilson( values.map( ( value ) => value / 100 ) ),
	change: changeOfShare,
};

const tenths = ( value: number ): number => Math.round( 10 * value ) / 10 || 0;

/** Fewer than two values rule nothing out. */
function within(
	values: number[],
	least: number,
	most: number,
	estimate: Estimator
): Estimate {
	const { value, low, high } =
		values.length < 2
			? { value: values[ 0 ] ?? 0, low: least, high: most }
			: estimate( values );
	return {
		value: tenths( value ),
		low: tenths( Math.max( least, low ) ),
		high: tenths( Math.min( most, high ) ),
	};
}

function compare(
	observations: Observation[],
	measure: Measure,
	most: number,
	{ level, change } = OF_MEANS
): Comparison {
	const pairs = observations
		.map( ( { live, house, published } ) => ( {
			live: measure( live, published.headline ),
			house: measure( house, published.headline ),
		} ) )
		.filter( ( { live, house } ) => ! Number.isNaN( live + house ) );
	return {
		live: within(
			pairs.map( ( { live } ) => live ),
			0,
			most,
			level
		),
		house: within(
			pairs.map( ( { house } ) => house ),
			0,
			most,
			level
		),
		change: within(
			pairs.map( ( { live, house } ) => house - live ),
			-most,
			most,
			change
		),
	};
}

function percentage(
	observations: Observation[],
	outcomes: ( showing: Showing ) => boolean[]
): Comparison {
	return compare(
		observations,
		( showing ) => 100 * meanOf( outcomes( showing ) ),
		100,
		OF_PERCENTAGES
	);
}

function warningsOf(
	observations: Observation[],
	{ faithfulness, numbers }: HouseReport[ 'measures' ]
): HouseReport[ 'warnings' ] {
	const drafts = observations.flatMap( ( { house } ) => house.drafts );
	const figures = ( { live, house, change }: Comparison ): string =>
		`${ house.value }% against ${ live.value }%${
			change.high >= 0 ? ', which may be chance' : ''
		}`;
	const all: [ applies: boolean, code: string, message: string ][] = [
		[
			faithfulness.change.value < 0,
			'less_faithful',
			`Fewer of its drafts are supported than the live model's: ${ figures(
				faithfulness
			) }.`,
		],
		[
			numbers.change.value < 0,
			'worse_numbers',
			`Fewer of its drafts have every number right: ${ figures(
				numbers
			) }.`,
		],
		[
			meanOf(
				drafts.map(
					( { passed, supported } ) =>
						Number( passed ) - Number( supported )
				)
			) > LENIENCY,
			'lenient_checker',
			'Its checker passes drafts that the default checker flags.',
		],
		[
			observations.length < FEW_POSTS,
			'few_posts',
			`Only ${ observations.length } posts were measured, so these figures say little. Give it more time, or more posts.`,
		],
	];
	return all
		.filter( ( [ applies ] ) => applies )
		.map( ( [ , code, message ] ) => ( { code, message } ) );
}

/** Each post counts once, so that the intervals do not take one article's drafts to be independent. */
export function reportOf(
	observations: Observation[],
	against: string
): HouseReport {
	// A generator that writes nothing must not pass for a faithful one.
	const ofDrafts = ( name: 'supported' | 'numbers' ): Comparison =>
		percentage( observations, ( { drafts } ) =>
			drafts.length ? drafts.map( ( draft ) => draft[ name ] ) : [ false ]
		);
	const measures = {
		likeness: compare(
			observations,
			( { suggestions }, published ) =>
				rouge1( suggestions[ 0 ]?.headline ?? '', published ),
			100
		),
		faithfulness: ofDrafts( 'supported' ),
		numbers: ofDrafts( 'numbers' ),
		teasers: percentage( observations, ( { suggestions } ) =>
			suggestions.map( ( { teaser } ) => teaser )
		),
		length: compare(
			observations,
			( { suggestions } ) =>
				meanOf(
					suggestions.map( ( { headline } ) => lengthOf( headline ) )
				),
			100
		),
	};
	const warnings = warningsOf( observations, measures );
	return {
		posts: observations.length,
		against,
		measures,
		published: {
			teasers: tenths(
				100 *
					meanOf(
						observations.map(
							( { published } ) => published.teaser
						)
					)
			),
			length: tenths(
				meanOf(
					observations.map( ( { published } ) =>
						lengthOf( published.headline )
					)
				)
			),
		},
		// The newest, not the best.
		examples: observations
			.slice( 0, EXAMPLES )
			.map( ( { published, live, house } ) => ( {
				published: published.headline,
				live: live.suggestions[ 0 ]?.headline ?? null,
				house: house.suggestions[ 0 ]?.headline ?? null,
			} ) ),
		lessFaithful: warnings.some( ( { code } ) => code === 'less_faithful' ),
		warnings,
	};
}

/** A run on one section, or on earlier dates, holds out posts that are older than the live model's newest. */
export function seenByLive(
	measured: Pick< HousePost, 'moment' | 'lang' >[],
	live?: DataSummary
): HouseReport[ 'warnings' ] {
	return measured.some(
		( { moment, lang } ) =>
			moment &&
			lang === live?.language &&
			moment < ( live.trainedUntil ?? '' )
	)
		? [
				{
					code: 'seen_by_live',
					message:
						'The live model may have trained on some of the held-out posts, so its likeness may be too high.',
				},
		  ]
		: [];
}
