import { fixesFrom } from '../fix/fixes.ts';
import type { Agreement } from '../match/agreement.ts';
import { clauseOf, labelOf, quoteAround } from '../match/context.ts';
import { conflict, type Inquiry, type Verdict } from '../match/inquiry.ts';
import type { Referent } from '../match/referent.ts';
import { message } from '../messages.ts';
import type { Prediction } from '../model/predict.ts';
import { measureOf, type Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';

/** The terms before a figure and those after it, in its clause. */
function sidesOf( figure: Quantity, passage: Passage ): Set< string >[] {
	const { start, end } = clauseOf( figure, passage );
	return [
		{ start, end: figure.extent.end },
		{ start: figure.extent.start, end },
	].map( ( side ) => labelOf( figure, passage, side ) );
}

/** Whether `a` has a word of the claim where `b` has other words. A side that `b` leaves empty is borrowed from `a`. */
function fitsBetter(
	a: Set< string >[],
	b: Set< string >[],
	wanted: Set< string >
): boolean {
	return a.some(
		( side, place ) =>
			b[ place ]?.size &&
			[ ...side ].some(
				( term ) =>
					wanted.has( term ) &&
					! b.some( ( label ) => label.has( term ) )
			)
	);
}

const NEARBY = { en: 160, zh: 60 };
const SHORT_LABEL = { en: 4, zh: 8 };

/** How much likelier the model must find a rival than the sources: little when they stand in plain parallel clauses. */
const ODDS = { parallel: 0.05, nearby: 3, anywhere: 10 };

/** On the model's word alone, the sources must have less chance than this. */
const DOUBTFUL = 0.008;

/** Like figures nearby whose words fit the claim better than the words of any source do. */
function betterLabelled(
	origins: Quantity[],
	{ claim, passage, article, pool }: Inquiry
): { rival: Quantity; odds: number }[] {
	const rivals = pool.filter(
		( rival ) =>
			! origins.includes( rival ) &&
			( rival.standing === 'firm' || rival.outcome ) &&
			! rival.range &&
			measureOf( rival ) === measureOf( claim ) &&
			( ! claim.outcome || rival.outcome === claim.outcome ) &&
			origins.some(
				( { span, value } ) =>
					value !== rival.value &&
					Math.abs( span.start - rival.span.start ) <=
						NEARBY[ article.lang ]
			)
	);
	if ( ! rivals.length ) {
		return [];
	}
	const wanted = labelOf( claim, passage );
	const labels = origins.map( ( origin ) => sidesOf( origin, article ) );
	return rivals.flatMap( ( rival ) => {
		const label = sidesOf( rival, article );
		if (
			! labels.every(
				( other ) =>
					fitsBetter( label, other, wanted ) &&
					! fitsBetter( other, label, wanted )
			)
		) {
			return [];
		}
		const isParallel =
			origins.every(
				( origin ) =>
					origin.sentence.start === rival.sentence.start &&
					clauseOf( origin, article ).start !==
						clauseOf( rival, article ).start
			) &&
			[ label, ...labels ]
				.flat()
				.every( ( { size } ) => size <= SHORT_LABEL[ article.lang ] );
		return { rival, odds: isParallel ? ODDS.parallel : ODDS.nearby };
	} );
}

export interface Misplacement {
	/** The one figure that the claim's words point to. */
	rival?: Quantity;
}

/** Whether every figure of the body that has the claim's value is about something else. */
export function misplacementOf(
	sound: Agreement[],
	inquiry: Inquiry,
	predictions?: Prediction[]
): Misplacement | undefined {
	const { outcome } = inquiry.claim;
	const origins = [ ...new Set( sound.map( ( { origin } ) => origin ) ) ];
	if ( outcome && origins.some( ( origin ) => origin.outcome === outcome ) ) {
		return undefined;
	}
	const chanceOf = ( sources: Quantity[] ): number =>
		( predictions ?? [] ).reduce(
			( total, { source, chance } ) =>
				total + ( sources.includes( source ) ? chance : 0 ),
			0
		);
	const chance = chanceOf( origins );
	const [ first, second ] = betterLabelled( origins, inquiry ).filter(
		( { rival, odds } ) =>
			! predictions || chanceOf( [ rival ] ) > chance * odds
	);
	if ( first ) {
		return { rival: second ? undefined : first.rival };
	}
	const isOutweighed = predictions?.some(
		( each ) =>
			! origins.includes( each.source ) &&
			each.chance > chance * ODDS.anywhere
	);
	return isOutweighed && chance < DOUBTFUL ? {} : undefined;
}

/** The body has the figure, but for something else. */
export function wrongThing(
	{ source }: Agreement,
	referent: Referent | undefined,
	inquiry: Inquiry
): Verdict {
	const quote = quoteAround( source, inquiry.article );
	if ( ! referent ) {
		return conflict( message( 'wrong_thing', source.text, quote ), [
			source,
		] );
	}
	return conflict(
		message(
			'mixed_up',
			quote,
			quoteAround( referent.source, inquiry.article )
		),
		[ source, referent.source ],
		referent.isSure
			? fixesFrom( referent.source, inquiry, referent.operation )
			: []
	);
}
