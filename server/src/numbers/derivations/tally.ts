import { message } from '../messages.ts';
import type { Derivation } from './derivation.ts';
import { neighbours } from './operands.ts';

/** A score that the body gives as two figures: "seven votes to two". */
export const tally: Derivation = ( { claim, pool, article } ) =>
	( claim.kind === 'score' ? neighbours( pool, article ) : [] )
		.filter(
			( pair ) =>
				pair
					.map( ( { value } ) => value )
					.sort()
					.join() === claim.parts.toSorted().join()
		)
		.map( ( [ first, second ] ) => ( {
			value: claim.value,
			operands: [ first, second ],
			explain: () =>
				message(
					'converted',
					article.text.slice( first.span.start, second.span.end ),
					claim.text
				),
		} ) );
