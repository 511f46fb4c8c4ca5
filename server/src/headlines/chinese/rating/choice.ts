/** The linear models of models/choice-zh. */
import { rankers, type Ranker } from '../../ranker.ts';
import type { Features } from './features.ts';

export const choiceModels = rankers( 'overlap', 'statement', 'teaser' );
export type ChoiceModels = ReturnType< typeof choiceModels.parse >;

export function valueOf( features: Features, weights: Ranker ): number {
	return Object.entries( features ).reduce(
		( sum, [ name, value ] ) => sum + value * ( weights.get( name ) ?? 0 ),
		0
	);
}

export function chanceOf( features: Features, weights: Ranker ): number {
	return 1 / ( 1 + Math.exp( -valueOf( features, weights ) ) );
}
