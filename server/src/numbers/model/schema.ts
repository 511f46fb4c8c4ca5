import { z } from 'zod';
import { OPERATIONS } from '../match/agreement.ts';

const vector = z.array( z.number() );

/** The format of models/value-process/weights.json. */
export const valueProcessModel = z
	.object( {
		version: z.literal( 1 ),
		/** What one step of the whole numbers in `features` is worth. */
		scale: z.number().positive(),
		/** Each feature's contribution to the hidden layer. */
		features: z.record( z.string(), vector ),
		/** The weights from the hidden layer to each operation's score. */
		operations: z.array( vector ).length( OPERATIONS.length ),
	} )
	.refine(
		( { features, operations } ) =>
			[ ...Object.values( features ), ...operations ].every(
				( { length } ) => length === operations[ 0 ]?.length
			),
		'Every vector must have the length of the hidden layer.'
	)
	.transform( ( { features, ...rest } ) => ( {
		...rest,
		features: new Map( Object.entries( features ) ),
	} ) );

export type ValueProcessModel = z.output< typeof valueProcessModel >;
