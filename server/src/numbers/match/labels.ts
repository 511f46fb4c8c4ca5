import { termsOf } from '../../text/terms.ts';
import { measureOf, type Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import { clauseOf, labelOf, shared } from './context.ts';
import type { Inquiry } from './inquiry.ts';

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
			( b[ place ]?.size || b.every( ( { size } ) => ! size ) ) &&
			[ ...side ].some(
				( term ) =>
					wanted.has( term ) &&
					! b.some( ( label ) => label.has( term ) )
			)
	);
}

/** The first of two parallel clauses lends the second its subject, and its noun if the second has none. */
function withoutShared(
	[ before = new Set(), after = new Set() ]: Set< string >[],
	origin: Quantity,
	rival: Quantity
): Set< string >[] {
	const noun = rival.counted ? [] : termsOf( origin.counted );
	return [
		new Set( [ ...before ].slice( -1 ) ),
		new Set( [ ...after ].filter( ( term ) => ! noun.includes( term ) ) ),
	];
}

/** A clause with no subject of its own, such as 同比增加5%, goes on about the one before it. */
function namesSomethingElse(
	sides: Set< string >[],
	wanted: Set< string >
): boolean {
	return sides.some( ( side ) =>
		[ ...side ].some( ( term ) => term.length > 1 && ! wanted.has( term ) )
	);
}

const NEARBY = { en: 160, zh: 60 };
const SHORT_LABEL = { en: 4, zh: 8 };

interface Rival {
	rival: Quantity;
	/** It stands in a short clause of the same sentence as the sources. */
	isParallel: boolean;
	/** It has many of the claim's words. */
	isEmphatic: boolean;
}

/** Like figures nearby whose words fit the claim better than the words of any source do. */
export function betterLabelled(
	origins: Quantity[],
	{ claim, passage, article, pool }: Inquiry
): Rival[] {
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
		const isParallel =
			origins.every(
				( origin ) =>
					origin.sentence.start === rival.sentence.start &&
					clauseOf( origin, article ).start !==
						clauseOf( rival, article ).start
			) &&
			labels.every( ( other ) => namesSomethingElse( other, wanted ) ) &&
			[ label, ...labels ]
				.flat()
				.every( ( { size } ) => size <= SHORT_LABEL[ article.lang ] );
		const isBetter = origins.every( ( origin, place ) => {
			const other = labels[ place ] ?? [];
			const own =
				isParallel && origin.span.start < rival.span.start
					? withoutShared( other, origin, rival )
					: other;
			return (
				fitsBetter( label, other, wanted ) &&
				! fitsBetter( own, label, wanted )
			);
		} );
		return isBetter
			? {
					rival,
					isParallel,
					isEmphatic:
						shared( wanted, labelOf( rival, article ) ) >=
						SHORT_LABEL[ article.lang ],
			  }
			: [];
	} );
}
