import { z } from 'zod';
import { language, type Language } from '../contract/shared.ts';

/** Logistic regression over named features, as server/train/classifier.py writes it. */
export interface Classifier< Label extends string > {
	labels: Label[];
	/** A weight for each label, by feature. */
	weights: Map< string, number[] >;
}

/** The feature that every headline has. */
const BIAS = '';

/** The schema of a weights.json that holds a classifier for each of the languages. */
export function classifiers<
	Label extends string,
	Lang extends Language = Language,
>(
	labels: Label[],
	languages = language.options as Lang[]
): z.ZodType< Record< Lang, Classifier< Label > > > {
	const classifier = z
		.record( z.string(), z.array( z.number() ).length( labels.length ) )
		.transform( ( weights ) => ( {
			labels,
			weights: new Map( Object.entries( weights ) ),
		} ) );
	return z
		.object( {
			format: z.literal( 1 ),
			labels: z
				.array( z.string() )
				.refine(
					( stored ) => stored.join() === labels.join(),
					`must be ${ labels.join( ', ' ) }`
				),
			weights: z.record( z.enum( languages ), classifier ),
		} )
		.transform(
			( { weights } ) => weights as Record< Lang, Classifier< Label > >
		);
}

/** Each label's own chance: they need not add up to 1. A feature counts once. */
export function chancesOf< Label extends string >(
	features: string[],
	{ labels, weights }: Classifier< Label >
): Record< Label, number > {
	const rows = [ ...new Set( [ BIAS, ...features ] ) ].map( ( feature ) =>
		weights.get( feature )
	);
	return Object.fromEntries(
		labels.map( ( label, i ) => {
			const odds = rows.reduce(
				( sum, row ) => sum + ( row?.[ i ] ?? 0 ),
				0
			);
			return [ label, 1 / ( 1 + Math.exp( -odds ) ) ];
		} )
	) as Record< Label, number >;
}
