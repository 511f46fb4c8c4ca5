/** Answer first: the facts of a source that a teaser could hold back, and the words that stand in for them. */
import type { Outline } from '../../outline.ts';
import type { Blank } from './blank.ts';
import { whatIs, whatThing, whereTo } from './complements.ts';
import { thisOne, thisSubject, who } from './demonstratives.ts';
import {
	howMany,
	whatKind,
	whatOf,
	when,
	where,
	which,
	whichOnes,
	whichSubjects,
	whoWon,
	why,
	whyOrHow,
	withWhom,
} from './questions.ts';

const FINDERS = {
	thisSubject,
	why,
	whyOrHow,
	which,
	howMany,
	when,
	where,
	thisOne,
	whatOf,
	who,
	whoWon,
	whichOnes,
	whatKind,
	whichSubjects,
	withWhom,
	whatThing,
	whereTo,
	whatIs,
};

export function blanksOf( outline: Outline ): Blank[] {
	return outline.clauses
		.filter( ( { kind } ) => kind === 'statement' )
		.flatMap( ( clause ) =>
			Object.entries( FINDERS ).flatMap( ( [ kind, find ] ) =>
				find( outline, clause ).map( ( blank ) => ( {
					...blank,
					kind,
				} ) )
			)
		);
}
