import { clauseOf, quoteAround } from '../match/context.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import type { Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import type { Misuse } from './mistake.ts';

function balanceOf( figure: Quantity, passage: Passage ): string | undefined {
	const sides = new Set(
		passage.words.cues.balance
			.within( passage.folded, clauseOf( figure, passage ) )
			.map( ( { value } ) => value )
	);
	return sides.size === 1 ? [ ...sides ][ 0 ] : undefined;
}

export const lossForProfit: Misuse = (
	{ claim, source },
	{ passage, article }
) => {
	const isASum =
		claim.kind === 'amount' &&
		claim.unit?.dimension !== 'percent' &&
		! source.role &&
		source.value > 0;
	const claimed = isASum && balanceOf( claim, passage );
	const reported = claimed && balanceOf( source, article );
	return reported && reported !== claimed
		? conflict( message( 'wrong_sign', quoteAround( source, article ) ), [
				source,
		  ] )
		: undefined;
};
