import { z } from 'zod';

/** A linear model over named features, as server/train/ranker.py writes it. */
export type Ranker = Map< string, number >;

/** The schema of a weights.json that holds the named rankers. */
export function rankers< Name extends string >(
	...names: Name[]
): z.ZodType< Record< Name, Ranker > > {
	// z.record would copy every weight once more, which each start of the command line would wait for.
	const ranker = z
		.custom< object >(
			( weights ) =>
				typeof weights === 'object' &&
				weights &&
				! Array.isArray( weights ),
			'must be a weight for each feature'
		)
		.transform( ( weights ) => new Map( Object.entries( weights ) ) )
		.refine(
			( weights ) => [ ...weights.values() ].every( Number.isFinite ),
			'must hold only numbers'
		);
	return z
		.object( {
			format: z.literal( 1 ),
			weights: z.record( z.enum( names ), ranker ),
		} )
		.transform( ( { weights } ) => weights as Record< Name, Ranker > );
}

/** The difference between two scores is the log-odds that the first is the better. */
export function scoreOf( features: string[], ranker: Ranker ): number {
	const sum = features.reduce(
		( total, feature ) => total + ( ranker.get( feature ) ?? 0 ),
		0
	);
	return sum / Math.sqrt( features.length );
}
