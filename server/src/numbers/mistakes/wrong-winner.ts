import { termsOf } from '../../text/terms.ts';
import { reachOf, shared } from '../match/context.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import type { Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import type { Misuse } from './mistake.ts';

interface Result {
	winner: Set< string >;
	loser: Set< string >;
	quote: string;
}

function resultOf( score: Quantity, passage: Passage ): Result | undefined {
	const { start, end } = reachOf( score, passage );
	const [ verb ] = passage.words.cues.result.within( passage.folded, {
		start,
		end,
	} );
	if ( ! verb ) {
		return undefined;
	}
	const side = ( from: number, to: number ): Set< string > =>
		new Set(
			termsOf( passage.folded.slice( from, to ) ).filter(
				( term ) => ! /\d/.test( term )
			)
		);
	const [ subject, object ] = [
		side( start, verb.start ),
		side( verb.end, end ),
	];
	const quote = passage.text.slice( start, end );
	return verb.value === 'won'
		? { winner: subject, loser: object, quote }
		: { winner: object, loser: subject, quote };
}

/** The right score, given to the side that lost. */
export const wrongWinner: Misuse = (
	{ claim, source },
	{ passage, article }
) => {
	const claimed =
		claim.kind === 'score' &&
		claim.value !== claim.against &&
		resultOf( claim, passage );
	const reported = claimed && resultOf( source, article );
	if ( ! claimed || ! reported ) {
		return undefined;
	}
	const kept =
		shared( claimed.winner, reported.winner ) +
		shared( claimed.loser, reported.loser );
	const [ promoted, demoted ] = [
		shared( claimed.winner, reported.loser ),
		shared( claimed.loser, reported.winner ),
	];
	return promoted && demoted && promoted + demoted > kept
		? conflict( message( 'wrong_winner', reported.quote ), [ source ] )
		: undefined;
};
