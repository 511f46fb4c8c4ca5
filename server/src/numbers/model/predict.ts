import { OPERATIONS, type Operation } from '../match/agreement.ts';
import type { Inquiry } from '../match/inquiry.ts';
import type { Quantity } from '../quantity.ts';
import { featuresOf } from './features.ts';
import type { ValueProcessModel } from './schema.ts';

export interface Prediction {
	source: Quantity;
	/** That the masked figure comes from this source. What the sources leave over is the chance that it comes from none. */
	chance: number;
	operation: Operation;
}

function scoresOf(
	names: string[],
	{ features, operations, scale }: ValueProcessModel
): number[] {
	const hidden = new Float64Array( operations[ 0 ]?.length ?? 0 );
	for ( const name of names ) {
		const weights = features.get( name ) ?? [];
		for ( let unit = 0; unit < weights.length; unit++ ) {
			hidden[ unit ] = ( hidden[ unit ] ?? 0 ) + ( weights[ unit ] ?? 0 );
		}
	}
	return operations.map(
		( weights ) =>
			scale *
			weights.reduce(
				( score, weight, unit ) =>
					score + weight * Math.max( 0, hidden[ unit ] ?? 0 ),
				0
			)
	);
}

/** Which figure of the body belongs where the claim's figure stands. The claim's value plays no part. */
export function predict(
	inquiry: Inquiry,
	model: ValueProcessModel
): Prediction[] {
	const scores = featuresOf( inquiry ).map( ( names ) =>
		scoresOf( names, model )
	);
	const highest = Math.max( ...scores.flat() );
	const masses = scores.map( ( row ) =>
		row.reduce( ( mass, score ) => mass + Math.exp( score - highest ), 0 )
	);
	const total = masses.reduce( ( a, b ) => a + b );
	return inquiry.pool.map( ( source, place ) => {
		const row = scores[ place ] ?? [];
		return {
			source,
			chance: ( masses[ place ] ?? 0 ) / total,
			operation:
				OPERATIONS[ row.indexOf( Math.max( ...row ) ) ] ?? 'copy',
		};
	} );
}
