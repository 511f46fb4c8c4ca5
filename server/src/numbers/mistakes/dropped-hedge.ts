import { says } from '../match/context.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import type { Misuse } from './mistake.ts';

/** A ceiling stated as a fact. Dropping "at least" or "about" is ordinary headline practice. */
export const droppedHedge: Misuse = (
	{ claim, source },
	{ passage, article }
) => {
	const isFlat =
		claim.bound === 'exact' && claim.top === undefined && ! claim.range;
	if (
		source.bound !== 'ceiling' ||
		! isFlat ||
		source.unit?.dimension === 'speed' ||
		says( passage.words.cues.possibility, claim, passage )
	) {
		return undefined;
	}
	const hedge = article.text.slice( source.extent.start, source.span.start );
	const fitted =
		article.lang === 'zh' ? hedge.slice( 0, 2 ) : hedge.toLowerCase();
	const opening =
		claim.span.start === claim.sentence.start
			? fitted.charAt( 0 ).toUpperCase() + fitted.slice( 1 )
			: fitted;
	return conflict(
		message( 'dropped_hedge', source.quote ),
		[ source ],
		[ opening + claim.text ]
	);
};
