import type { Span } from '../../contract/shared.ts';
import type { Article } from '../article.ts';
import type { Message } from '../messages.ts';
import type { Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';

/** One figure of a claim, and what it is checked against. */
export interface Inquiry {
	claim: Quantity;
	/** The headline, excerpt or aside that holds it. */
	passage: Passage;
	article: Article;
	/** The body's quantities that are worth comparing, in order. */
	pool: Quantity[];
}

export interface Verdict {
	status: 'supported' | 'conflict' | 'missing';
	message: Message;
	evidence: Span[];
	/** What might replace the figure, best first. One is offered only if it then checks as supported. */
	fixes?: string[];
}

export function supported( message: Message, sources: Quantity[] ): Verdict {
	return {
		status: 'supported',
		message,
		evidence: sentencesHolding( sources ),
	};
}

export function conflict(
	message: Message,
	sources: Quantity[],
	fixes?: string[]
): Verdict {
	return {
		status: 'conflict',
		message,
		evidence: sentencesHolding( sources ),
		fixes,
	};
}

function sentencesHolding( sources: Quantity[] ): Span[] {
	return [
		...new Map(
			sources.map( ( { sentence } ) => [ sentence.start, sentence ] )
		).values(),
	];
}
