import type { Article } from './article.ts';
import { isStated } from './claim-key.ts';
import {
	agreementsOf,
	operationOf,
	type Operation,
} from './match/agreement.ts';
import { poolFor } from './match/pool.ts';
import type { Quantity } from './quantity.ts';
import { readPassage } from './read/passage.ts';

export interface Origin {
	figure: Quantity;
	/** The article's figures that have its value, in order. */
	sources: { source: Quantity; operation: Operation }[];
}

/** Where each figure of a headline could have come from. */
export function originsOf( headline: string, article: Article ): Origin[] {
	const passage = readPassage( headline, article.lang );
	return passage.quantities.filter( isStated ).map( ( claim ) => ( {
		figure: claim,
		sources: agreementsOf( {
			claim,
			passage,
			article,
			pool: poolFor( claim, passage, article ),
		} ).map( ( agreement ) => ( {
			source: agreement.origin,
			operation: operationOf( agreement ),
		} ) ),
	} ) );
}
