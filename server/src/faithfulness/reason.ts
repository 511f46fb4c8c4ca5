import type { Reason } from '../contract/faithfulness.ts';
import type { Span } from '../contract/shared.ts';
import { spanOf } from '../text/sentences.ts';
import { fillIn } from '../text/template.ts';
import { REASONS, type ReasonCode } from './messages.ts';

export function reasonOf(
	headline: string,
	{ start, end }: Span,
	[ code, ...args ]: [ ReasonCode, ...string[] ],
	evidence: Span[] = []
): Reason {
	return {
		start,
		end,
		text: headline.slice( start, end ),
		explanation: fillIn( REASONS[ code ], args ),
		message: { code, args },
		evidence: evidence.map( spanOf ),
	};
}

/** In the order of the headline. Of two that overlap, the earlier in the list stays. */
export function withoutOverlaps( reasons: Reason[] ): Reason[] {
	const kept: Reason[] = [];
	for ( const reason of reasons ) {
		if (
			kept.every(
				( { start, end } ) => end <= reason.start || reason.end <= start
			)
		) {
			kept.push( reason );
		}
	}
	return kept.sort( ( a, b ) => a.start - b.start );
}
