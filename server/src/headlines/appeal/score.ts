import { z } from 'zod';
import { language, type Language } from '../../contract/shared.ts';
import { appealFeatures } from './features.ts';

export const appealModel = z.object( {
	format: z.literal( 1 ),
	weights: z.record(
		language,
		z
			.record( z.string(), z.number() )
			.transform( ( weights ) => new Map( Object.entries( weights ) ) )
	),
} );
export type AppealModel = z.infer< typeof appealModel >;

/** Between 0 and 1. It means something only beside another headline's. */
export function appealOf(
	headline: string,
	lang: Language,
	model: AppealModel
): number {
	const features = appealFeatures( headline );
	const sum = features.reduce(
		( total, feature ) =>
			total + ( model.weights[ lang ].get( feature ) ?? 0 ),
		0
	);
	const score = 1 / ( 1 + Math.exp( -sum / Math.sqrt( features.length ) ) );
	return Math.round( score * 1000 ) / 1000;
}
