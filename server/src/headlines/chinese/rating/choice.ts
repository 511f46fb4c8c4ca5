/** The linear models of models/choice-zh. */
import { rankers, type Ranker } from '../../ranker.ts';

/** A feature that is left out is 0. */
export type Features = Record< string, number >;
export type Observations = Partial< Record< string, number | boolean > >;

export const choiceModels = rankers( 'overlap', 'statement', 'teaser' );
export type ChoiceModels = ReturnType< typeof choiceModels.parse >;

/** Each flag has the value 1. The one without a name is the bias. */
export function featuresOf(
	flags: string[],
	...observations: Observations[]
): Features {
	const features: Features = { '': 1 };
	flags.forEach( ( flag ) => ( features[ flag ] = 1 ) );
	for ( const [ name, value ] of observations.flatMap( ( each ) =>
		Object.entries( each )
	) ) {
		if ( value ) {
			features[ name ] = Number( value );
		}
	}
	return features;
}

export function valueOf( features: Features, weights: Ranker ): number {
	return Object.entries( features ).reduce(
		( sum, [ name, value ] ) => sum + value * ( weights.get( name ) ?? 0 ),
		0
	);
}

export function chanceOf( features: Features, weights: Ranker ): number {
	return 1 / ( 1 + Math.exp( -valueOf( features, weights ) ) );
}
