import { reachOf, says } from '../match/context.ts';
import { convert } from '../match/fit.ts';
import type { Inquiry } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { isCount, measureOf, type Quantity } from '../quantity.ts';
import { YEAR } from '../words/units.ts';
import type { Derivation, Result } from './derivation.ts';

/** Beyond this many, nearly any span is the distance between two of them. */
const FEW_YEARS = 4;

function yearPairs( { pool, article }: Inquiry ): [ Quantity, Quantity ][] {
	const years = pool.filter(
		( { kind, form } ) => kind === 'year' && form !== 'vague'
	);
	const latest = years.reduce(
		( a, b ) => ( b.value > a.value ? b : a ),
		years[ 0 ] as Quantity
	);
	const now = article.dateline ?? latest;
	return years.flatMap( ( first, place ) =>
		[
			now,
			...years
				.slice( place + 1, place + FEW_YEARS )
				.filter(
					( { sentence } ) =>
						years.length <= FEW_YEARS ||
						sentence.start === first.sentence.start
				),
		]
			.filter( ( second ) => second.value !== first.value )
			.map( ( second ): [ Quantity, Quantity ] =>
				first.value < second.value
					? [ first, second ]
					: [ second, first ]
			)
	);
}

/** The month and day that are written with a year, as one number that sorts. */
function seasonOf( year: Quantity, pool: Quantity[] ): number | undefined {
	const place = pool.indexOf( year );
	const beside = pool
		.slice( Math.max( 0, place - 2 ), place + 3 )
		.filter(
			( { span } ) => Math.abs( span.start - year.span.start ) <= 14
		);
	const [ month, day ] = [ 'month', 'day' ].map(
		( part ) => beside.find( ( { kind } ) => kind === part )?.value
	);
	return month && month * 100 + ( day ?? 0 );
}

/** An age or a span, from the years at its ends. */
export const yearsBetween: Derivation = ( inquiry ) => {
	const { claim, passage, pool } = inquiry;
	const isLong =
		measureOf( claim ) === 'duration' &&
		( claim.unit?.factor ?? 0 ) >= YEAR.factor;
	const isBare =
		( isCount( claim ) && ! claim.outcome ) || claim.kind === 'ordinal';
	const isAnAge =
		says( passage.words.cues.age, claim, passage ) ||
		/, $/.test(
			passage.folded.slice(
				Math.max( 0, claim.span.start - 2 ),
				claim.span.start
			)
		);
	if (
		! isLong &&
		! ( isBare && ( isAnAge || /^year/.test( claim.counted ) ) )
	) {
		return [];
	}
	const pairs = yearPairs( inquiry );
	return pairs.flatMap( ( [ from, to ] ) => {
		const [ begun, ended ] = [
			seasonOf( from, pool ),
			seasonOf( to, pool ),
		];
		const span = to.value - from.value;
		const isShort =
			begun !== undefined && ended !== undefined && ended < begun;
		// An age counts whole years, where "after 50 years" need not.
		const spans = isShort
			? [
					span - 1,
					...( isAnAge && ! inquiry.article.dateline
						? []
						: [ span ] ),
			  ]
			: [ span ];
		return spans.map(
			( years ): Result => ( {
				value: convert( years, YEAR, claim.unit ),
				operands: [ from, to ],
				explain: () =>
					message(
						'years_between',
						from.text,
						to.text,
						String( years )
					),
				isMeant:
					pairs.every(
						( pair ) => pair[ 0 ] === from && pair[ 1 ] === to
					) &&
					! inquiry.article.dateline &&
					! /^(?: (?:ago|low|high)|[前来新])/.test(
						passage.folded.slice(
							claim.extent.end,
							claim.extent.end + 5
						)
					),
			} )
		);
	} );
};

/** A year from the date stamp and "next year" or "ten years ago". */
export const yearReached: Derivation = ( { claim, pool, article } ) => {
	const { dateline, folded, words } = article;
	if ( claim.kind !== 'year' || ! dateline ) {
		return [];
	}
	const reached = (
		years: number,
		quote: string,
		operands: Quantity[]
	): Result => ( {
		value: dateline.value + years,
		operands: [ dateline, ...operands ],
		explain: ( year ) =>
			message( 'year_reached', quote, dateline.text, year ),
	} );
	const counted = pool
		.filter(
			( source ) =>
				measureOf( source ) === 'duration' &&
				( source.unit?.factor ?? 0 ) >= YEAR.factor
		)
		.flatMap( ( span ) => {
			const { start, end } = reachOf( span, article );
			const near = {
				start: Math.max( start, span.extent.start - 12 ),
				end: Math.min( end, span.extent.end + 9 ),
			};
			return words.cues.timeStep
				.within( folded, near )
				.map( ( step ) =>
					reached(
						step.value * convert( span.value, span.unit, YEAR ),
						span.quote,
						[ span ]
					)
				);
		} );
	return [
		...counted,
		...article.relativeYears.map( ( hit ) =>
			reached( hit.value, article.text.slice( hit.start, hit.end ), [] )
		),
	];
};
