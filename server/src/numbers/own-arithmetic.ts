import type { Article } from './article.ts';
import { findingOf } from './check-numbers.ts';
import type { Unkeyed } from './claim-key.ts';
import type { Result } from './derivations/derivation.ts';
import { verdictOn } from './derivations/derive.ts';
import { alike, isOperand, movesIn } from './derivations/operands.ts';
import { changeIn } from './derivations/percent-change.ts';
import { isOutOf } from './derivations/share.ts';
import { clauseOf, labelOf, quoteAround } from './match/context.ts';
import { fitOf, placeOf, slackOf } from './match/fit.ts';
import { conflict } from './match/inquiry.ts';
import { message } from './messages.ts';
import { measureOf, type Quantity } from './quantity.ts';

/** A result, and how far the rounding of its operands could move it. */
interface Calculation extends Result {
	error: number;
}

function roughness( figure: Quantity ): number {
	if ( figure.bound !== 'exact' ) {
		return Math.max( placeOf( figure ), Math.abs( figure.value ) * 0.05 );
	}
	// A small whole number is a count or a price, and exact.
	return figure.step === 1 &&
		figure.value < 1_000 &&
		measureOf( figure ) !== 'percent'
		? 0
		: Math.min(
				slackOf( figure ),
				figure.value < 1_000 ? figure.step / 2 : Infinity
		  );
}

function ratioError( above: Quantity, below: Quantity ): number {
	return (
		100 *
		Math.abs( above.value / below.value ) *
		( roughness( above ) / Math.abs( above.value || 1 ) +
			roughness( below ) / Math.abs( below.value ) )
	);
}

const ASIDE = {
	en: /^[a-z ]{0,30}(?:, or|, |[ (—-]+) ?$/,
	zh: /^[^，,]{0,10}[，,(]?(?:约?占比?[为达]?)$/,
};

/** "12 of the 40 councillors, or 30%". */
function shareIn(
	[ part, whole, claim ]: Quantity[],
	article: Article
): [ Quantity, Calculation ] | undefined {
	if (
		! part ||
		! whole ||
		! claim ||
		measureOf( claim ) !== 'percent' ||
		claim.role ||
		! alike( part, whole ) ||
		part.unit?.factor !== whole.unit?.factor ||
		measureOf( part ) === 'percent'
	) {
		return undefined;
	}
	const [ few, all ] =
		part.value < whole.value ? [ part, whole ] : [ whole, part ];
	const isPart =
		few === part
			? isOutOf( [ part, whole ], article )
			: /^[^。]{0,8}其中[^，]{0,8}$|^[^，。]{0,6}中[，有]{0,2}$/.test(
					article.folded.slice( part.extent.end, whole.extent.start )
			  );
	if (
		! isPart ||
		! ASIDE[ article.lang ].test(
			article.folded.slice( whole.extent.end, claim.extent.start )
		) ||
		( article.lang === 'en' &&
			article.folded.startsWith( ' of', claim.extent.end ) )
	) {
		return undefined;
	}
	const explain: Result[ 'explain' ] = ( result ) =>
		message( 'share', few.text, all.text, result );
	return [
		claim,
		{
			value: ( 100 * few.value ) / all.value,
			operands: [ few, all ],
			explain,
			error: ratioError( few, all ),
		},
	];
}

/** "From 800 to 600, a 25% fall", or "rose by 200 to 1,000 from 800". */
function changeAmong(
	figures: Quantity[],
	article: Article
): [ Quantity, Calculation ] | undefined {
	const claim = figures.find( ( { role } ) => role === 'change' );
	const [ move ] = movesIn(
		figures.filter( ( figure ) => figure !== claim ),
		article
	);
	if (
		! claim ||
		! move?.isOrdered ||
		move.from.value <= 0 ||
		move.end <= 0 ||
		move.end !== move.to.value
	) {
		return undefined;
	}
	const { from, to } = move;
	// A figure "against" last year's may have changed since last week.
	const isFrom = /from |[从由]/.test(
		article.folded.slice(
			Math.max( 0, from.extent.start - 12 ),
			from.extent.start
		)
	);
	if (
		! isFrom ||
		from.bound !== 'exact' ||
		figures.some( ( figure, place ) =>
			hasOwnSubject( figure, figures[ place - 1 ] ?? figure, article )
		)
	) {
		return undefined;
	}
	if ( measureOf( claim ) === 'percent' ) {
		return [
			claim,
			{ ...changeIn( move ), error: ratioError( to, from ) },
		];
	}
	const isGap =
		measureOf( from ) === 'percent'
			? measureOf( claim ) === 'points'
			: alike( claim, from );
	const scale = ( from.unit?.factor ?? 1 ) / ( claim.unit?.factor ?? 1 );
	const explain: Result[ 'explain' ] = ( gap ) =>
		message( 'difference', from.quote, to.quote, gap );
	return isGap
		? [
				claim,
				{
					value: Math.abs( to.value - from.value ) * scale,
					operands: [ from, to ],
					explain,
					error: ( roughness( from ) + roughness( to ) ) * scale,
				},
		  ]
		: undefined;
}

/** Words that start another statement, so that the change may be of something else. */
const ANOTHER_STATEMENT =
	/\b(?:and|but|while|whereas|after|although|though|as|with|since)\b|[;；、而但]/;

/** In "thefts fell from 800 to 600, arrests rose 9%", the change has a subject of its own. */
function hasOwnSubject(
	claim: Quantity,
	previous: Quantity,
	article: Article
): boolean {
	const { start } = clauseOf( claim, article );
	return (
		start > previous.span.start &&
		labelOf( claim, article, { start, end: claim.extent.end } ).size > 0
	);
}

function check( figures: Quantity[], article: Article ): Unkeyed | undefined {
	const [ claim, result ] =
		shareIn( figures, article ) ?? changeAmong( figures, article ) ?? [];
	if (
		! claim ||
		! result ||
		! Number.isFinite( result.value ) ||
		ANOTHER_STATEMENT.test(
			article.folded.slice(
				figures[ 0 ]?.span.end,
				figures.at( -1 )?.span.start
			)
		)
	) {
		return undefined;
	}
	const [ from = claim, to = claim ] = result.operands;
	const holds =
		fitOf( claim, result.value ) !== undefined ||
		Math.abs( Math.abs( claim.value ) - result.value ) <=
			result.error + slackOf( claim );
	if (
		holds &&
		claim.direction &&
		from.role === 'start' &&
		claim.direction !== ( to.value > from.value ? 'up' : 'down' )
	) {
		return findingOf(
			claim,
			conflict(
				message(
					claim.direction === 'up'
						? 'rise_for_fall'
						: 'fall_for_rise',
					quoteAround( to, article )
				),
				[ to ]
			)
		);
	}
	if (
		! holds &&
		measureOf( from ) === 'percent' &&
		measureOf( claim ) === 'percent' &&
		fitOf( claim, Math.abs( to.value - from.value ) )
	) {
		return findingOf(
			claim,
			conflict( message( 'percent_for_points', claim.quote ), [ claim ] )
		);
	}
	const verdict = verdictOn(
		result,
		{ claim, passage: article, article, pool: figures },
		holds
	);
	return findingOf( claim, verdict, verdict.fixes?.[ 0 ] );
}

/** Sentences that give two figures and a third worked out from them, and nothing else. */
export function checkOwnArithmetic( article: Article ): Unkeyed[] {
	const sentences = new Map< number, Quantity[] >();
	for ( const figure of article.quantities.filter(
		( each ) => isOperand( each ) && measureOf( each ) !== 'duration'
	) ) {
		const figures = sentences.get( figure.sentence.start ) ?? [];
		sentences.set( figure.sentence.start, figures );
		figures.push( figure );
	}
	return [ ...sentences.values() ]
		.filter( ( { length } ) => length === 3 )
		.flatMap( ( figures ) => check( figures, article ) ?? [] );
}
