import { z } from 'zod';

/** A linear model over named features, as server/train/ranker.py writes it. */
export type Ranker = Map< string, number >;

/** The schema of a weights.json that holds the named rankers. */
export function rankers< Name extends string >(
	...names: Name[]
): z.ZodType< Record< Name, Ranker > > {
	const ranker = z
		.record( z.string(), z.number() )
		.transform( ( weights ) => new Map( Object.entries( weights ) ) );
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
