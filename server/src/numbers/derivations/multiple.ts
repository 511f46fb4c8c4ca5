import { quoteAround } from '../match/context.ts';
import { message } from '../messages.ts';
import { measureOf } from '../quantity.ts';
import type { Derivation, Result } from './derivation.ts';
import { movesFor, onTopic } from './operands.ts';

export const multiple: Derivation = ( inquiry ) => {
	const { kind, value, text, counted } = inquiry.claim;
	if ( kind !== 'multiple' ) {
		return [];
	}
	const stated = movesFor( inquiry ).filter( ( { isOrdered } ) => isOrdered );
	const unordered = movesFor( inquiry, value < 1 ? 'down' : 'up' ).filter(
		( { isOrdered } ) => ! isOrdered
	);
	// "A double murder" is no multiple.
	const isSurelyOne = ! /^(?:double|triple|twice)$/i.test( counted && text );
	const changes = inquiry.pool.filter(
		( source ) =>
			measureOf( source ) === 'percent' &&
			source.role === 'change' &&
			source.direction &&
			onTopic( [ source ], inquiry )
	);
	return [
		...[ ...stated, ...unordered ].map(
			( { from, to, end, isOrdered } ): Result => ( {
				value: end / from.value,
				operands: [ from, to ],
				explain: ( times ) =>
					message( 'multiple', to.quote, times, from.quote ),
				isMeant:
					isSurelyOne &&
					( isOrdered ||
						( stated.length + unordered.length === 1 &&
							Math.max( end / from.value, from.value / end ) >=
								1.5 ) ),
			} )
		),
		...changes.map(
			( change ): Result => ( {
				value:
					1 +
					( change.direction === 'up'
						? change.value
						: -change.value ) /
						100,
				operands: [ change ],
				explain: () =>
					message(
						'different',
						quoteAround( change, inquiry.article )
					),
				isMeant: isSurelyOne && ! stated.length,
			} )
		),
	];
};
