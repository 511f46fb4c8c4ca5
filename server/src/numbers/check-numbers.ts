import type { NumberFinding } from '../contract/numbers.ts';
import type { Article } from './article.ts';
import { withKeys, type Unkeyed } from './claim-key.ts';
import type { Verdict } from './match/inquiry.ts';
import { judge } from './match/judge.ts';
import { poolFor } from './match/pool.ts';
import { render } from './messages.ts';
import type { ValueProcessModel } from './model/schema.ts';
import type { Quantity } from './quantity.ts';
import { readPassage, type Passage } from './read/passage.ts';

export function findingOf(
	{ span, text }: Quantity,
	{ status, message, evidence }: Verdict,
	fix?: string
): Unkeyed {
	return {
		...span,
		text,
		status,
		explanation: render( message ),
		message,
		evidence,
		...( fix && { fix } ),
	};
}

function verdictOn(
	claim: Quantity,
	passage: Passage,
	article: Article,
	model?: ValueProcessModel
): Verdict | undefined {
	return claim.standing === 'implied'
		? undefined
		: judge(
				{
					claim,
					passage,
					article,
					pool: poolFor( claim, passage, article ),
				},
				model
		  );
}

/** Enough of a long claim to read a figure as it reads in the whole. */
const REREAD = 500;

function mends(
	fix: string,
	{ span, kind }: Quantity,
	{ text, lang }: Passage,
	article: Article,
	model?: ValueProcessModel
): boolean {
	const before = text.slice( Math.max( 0, span.start - REREAD ), span.start );
	const mended = readPassage(
		before + fix + text.slice( span.end, span.end + REREAD ),
		lang
	);
	const verdicts = mended.quantities
		.filter(
			( figure ) =>
				figure.span.end > before.length &&
				figure.span.start < before.length + fix.length
		)
		.map( ( figure ) => verdictOn( figure, mended, article, model ) );
	return (
		verdicts.length > 0 &&
		verdicts.every( ( verdict ) =>
			verdict ? verdict.status === 'supported' : kind === 'name'
		)
	);
}

export function checkFigure(
	claim: Quantity,
	passage: Passage,
	article: Article,
	model?: ValueProcessModel
): Unkeyed | undefined {
	const verdict = verdictOn( claim, passage, article, model );
	return (
		verdict &&
		findingOf(
			claim,
			verdict,
			verdict.fixes?.find(
				( fix ) =>
					fix !== claim.text &&
					mends( fix, claim, passage, article, model )
			)
		)
	);
}

/** Checks the figures of a headline or an excerpt. Offsets are into `claim`, and those of the evidence into the body. */
export function checkNumbers(
	claim: string,
	article: Article,
	model?: ValueProcessModel
): NumberFinding[] {
	const passage = readPassage( claim, article.lang );
	return withKeys(
		passage.quantities.flatMap(
			( figure ) => checkFigure( figure, passage, article, model ) ?? []
		),
		[ { passage, start: 0 } ]
	);
}
