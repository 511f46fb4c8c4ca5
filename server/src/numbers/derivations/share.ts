import { nounOf, says } from '../match/context.ts';
import { convert } from '../match/fit.ts';
import type { Inquiry } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { measureOf } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import type { Derivation } from './derivation.ts';
import {
	alike,
	inOneSentence,
	neighbours,
	onTopic,
	type Pair,
} from './operands.ts';

const OUT_OF = /^(?: [a-z]{2,20}){0,2} (?:out )?of (?:[a-z']{2,20} ){0,3}$/;

/** "12 of the 40", where the part comes first. */
export function isOutOf( [ part, whole ]: Pair, { folded }: Passage ): boolean {
	return OUT_OF.test( folded.slice( part.extent.end, whole.extent.start ) );
}

const OF_THEM =
	/\b(?:of (?:them|those|these|whom|which|that|the total)|among them|including|only|just)\b|其中|中|仅|只有/;

/** Each pair is a part, then its whole. */
export function partsAndWholes( inquiry: Inquiry ): Pair[] {
	const { pool, article } = inquiry;
	return neighbours( pool, article ).flatMap( ( pair ): Pair[] => {
		const [ first, second ] = pair;
		if (
			! alike( first, second ) ||
			measureOf( first ) === 'percent' ||
			first.range ||
			second.range
		) {
			return [];
		}
		const isFirstThePart =
			convert( first.value, first.unit, second.unit ) < second.value;
		const belongs = isFirstThePart
			? isOutOf( pair, article ) ||
			  ( ( first.unit !== undefined ||
					nounOf( first ) === nounOf( second ) ) &&
					says( article.words.cues.whole, second, article ) )
			: OF_THEM.test(
					article.folded.slice(
						first.extent.end,
						second.extent.end + 10
					)
			  ) ||
			  ( inOneSentence( pair ) &&
					/\b(?:of|among) (?:[a-z']+ ){0,2}$/.test(
						article.folded.slice(
							Math.max( 0, first.extent.start - 30 ),
							first.extent.start
						)
					) );
		return belongs && onTopic( pair, inquiry )
			? [ isFirstThePart ? pair : [ second, first ] ]
			: [];
	} );
}

export const share: Derivation = ( inquiry ) => {
	const { claim, article } = inquiry;
	if ( measureOf( claim ) !== 'percent' || claim.role === 'change' ) {
		return [];
	}
	return partsAndWholes( inquiry ).map( ( [ part, whole ] ) => ( {
		value:
			( 100 * convert( part.value, part.unit, whole.unit ) ) /
			whole.value /
			( claim.unit?.factor ?? 1 ),
		operands: [ part, whole ],
		explain: ( result ) =>
			message( 'share', part.text, whole.text, result ),
		isMeant: isOutOf( [ part, whole ], article ),
	} ) );
};
