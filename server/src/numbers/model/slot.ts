import { contextOf, type Context } from '../match/context.ts';
import type { Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import { matchAt } from '../read/scan.ts';

const WORD_BEFORE = /(?<=([a-z]{1,20}|\S)[ -]?)/y;
const WORD_AFTER = /[ -]?([a-z]{1,20}|\S)/y;
const NEAR = { en: 3, zh: 5 };

/** What can be seen of a figure without its value. */
export interface Slot extends Context {
	previous: string;
	next: string;
	near: Set< string >;
	/** The characters beside it, which tell more in Chinese than its terms do. */
	lead: string;
	trail: string;
	countsPeople: boolean;
}

export function slotOf( figure: Quantity, passage: Passage ): Slot {
	const { folded, lang, words } = passage;
	const { span, extent } = figure;
	const context = contextOf( figure, passage );
	const [ before, after ] = [
		matchAt(
			WORD_BEFORE,
			folded,
			figure.bound === 'exact' ? span.start : extent.start
		),
		matchAt( WORD_AFTER, folded, span.end ),
	];
	return {
		...context,
		previous: before?.[ 1 ]?.replace( /\d/, '0' ) ?? '^',
		next: after?.[ 1 ]?.replace( /\d/, '0' ) ?? '$',
		near: new Set( [
			...context.before.slice( 0, NEAR[ lang ] ),
			...context.after.slice( 0, NEAR[ lang ] ),
		] ),
		lead: folded.slice( Math.max( 0, span.start - 16 ), span.start ),
		trail: folded.slice( span.end, span.end + 16 ),
		countsPeople: words.people.after( folded, span.end ) !== undefined,
	};
}
