import type { Span } from '../contract/shared.ts';

export type Dimension =
	| 'money'
	| 'percent'
	| 'points'
	| 'duration'
	| 'length'
	| 'area'
	| 'volume'
	| 'mass'
	| 'speed'
	| 'temperature'
	| 'power'
	| 'energy'
	| 'data';

export interface Unit {
	dimension: Dimension;
	/** How many of the dimension's base unit this is. */
	factor: number;
	/** Added before the factor, for scales that do not start at zero. */
	offset?: number;
	/** What the word may mean: "$" is any dollar. */
	currencies?: string[];
}

export type Kind =
	| 'amount'
	| 'ordinal'
	| 'multiple'
	| 'score'
	| 'year'
	| 'month'
	| 'day'
	| 'time'
	| 'name';

/** `nearly` is just under; `ceiling` is "up to", which promises nothing lower. */
export type Bound = 'exact' | 'about' | 'over' | 'under' | 'nearly' | 'ceiling';

export type Period = 'hour' | 'day' | 'week' | 'month' | 'quarter' | 'year';
export type Direction = 'up' | 'down';

/** In "from 4% by 1 point to 5%": the start, the change and the level. */
export type Role = 'start' | 'change' | 'level';

export type Outcome =
	| 'dead'
	| 'injured'
	| 'casualty'
	| 'missing'
	| 'rescued'
	| 'displaced'
	| 'arrested'
	| 'ill';

export type Form =
	| 'digits'
	| 'words'
	| 'fraction'
	| 'ratio'
	| 'tenths'
	| 'discount'
	| 'vague';

/**
 * A `firm` figure needs backing. A `soft` one ("first", "double", a month) is often
 * no claim at all, so it is reported only when the body backs or contradicts it.
 * An `implied` one ("a man", "no deaths") is evidence, and never a claim.
 */
export type Standing = 'firm' | 'soft' | 'implied';

/** A figure as it was written: "1.7%" stands for anything from 1.65 to 1.75. */
export interface Quantity {
	/** The figure with its sign, currency symbol, scale and percent sign. */
	span: Span;
	/** The figure with its hedge and unit. */
	extent: Span;
	/** The numeral alone: "1.5" in "$1.5bn". */
	numeral: Span;
	sentence: Span;
	text: string;
	/** The text of the extent. */
	quote: string;
	kind: Kind;
	form: Form;
	standing: Standing;
	value: number;
	/** One unit in the last written place. */
	step: number;
	/** What the numeral is multiplied by: 1,000 in "6K". */
	scale: number;
	/** The top of a vague amount such as "hundreds" or 三十多, whose `value` is its bottom. */
	top?: number;
	/** The second figure of a score. */
	against?: number;
	bound: Bound;
	unit?: Unit;
	period?: Period;
	direction?: Direction;
	role?: Role;
	/** Which end of a range this is. */
	range?: 'low' | 'high';
	/** The words that follow and name what is counted; for a name, its letters. */
	counted: string;
	outcome?: Outcome;
	/** Other ways to read the same words: "100m" is a length or a hundred million. */
	otherwise: Partial< Quantity >[];
	/** Figures inside this one, which can back a claim: the 3 and the 4 of "3 out of 4". */
	parts: number[];
}

export type Category =
	| 'year'
	| 'month'
	| 'date'
	| 'percentage'
	| 'price'
	| 'population'
	| 'other';

/** The categories of Chu, Chen, Huang and Chen (2020). */
export function categoryOf(
	quantity: Quantity,
	countsPeople: boolean
): Category {
	const { kind, unit, outcome } = quantity;
	if ( kind === 'year' || kind === 'month' ) {
		return kind;
	}
	if ( kind === 'day' ) {
		return 'date';
	}
	if ( unit?.dimension === 'percent' || unit?.dimension === 'points' ) {
		return 'percentage';
	}
	if ( unit?.dimension === 'money' ) {
		return 'price';
	}
	return countsPeople || outcome ? 'population' : 'other';
}

export function isCount( { kind, unit }: Quantity ): boolean {
	return kind === 'amount' && ! unit;
}

export function isDate( { kind }: Quantity ): boolean {
	return kind === 'year' || kind === 'month' || kind === 'day';
}

/** What sort of thing a quantity measures. Only quantities of one measure can be compared. */
export function measureOf( { kind, unit }: Quantity ): Kind | Dimension {
	return unit?.dimension ?? kind;
}
