import { message } from '../messages.ts';
import type { Derivation } from './derivation.ts';
import { movesFor } from './operands.ts';

export const multiple: Derivation = ( inquiry ) => {
	const { kind, value } = inquiry.claim;
	if ( kind !== 'multiple' ) {
		return [];
	}
	return movesFor( inquiry, value < 1 ? 'down' : 'up' ).map(
		( { from, to, end, isOrdered } ) => ( {
			value: end / from.value,
			operands: [ from, to ],
			explain: ( times ) =>
				message( 'multiple', to.quote, times, from.quote ),
			isMeant: isOrdered,
		} )
	);
};
