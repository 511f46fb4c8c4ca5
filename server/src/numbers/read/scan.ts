import type { Language, Span } from '../../contract/shared.ts';
import type { Quantity } from '../quantity.ts';
import type { Lexicon } from '../words/lexicon.ts';

export interface Scan {
	text: string;
	/** The text after `fold`, with the same offsets. */
	folded: string;
	lang: Language;
	words: Lexicon;
}

/** Finds quantities in `free`: the folded text, with what earlier parsers took blanked out. */
export type Parser = ( free: string, scan: Scan ) => Quantity[];

/** Adds to the quantities what the words around them say, and returns those that remain. */
export type Refiner = ( quantities: Quantity[], scan: Scan ) => Quantity[];

export function quantity(
	start: number,
	end: number,
	value: number,
	more: Partial< Quantity > = {}
): Quantity {
	return {
		span: { start, end },
		extent: { start, end },
		numeral: { start, end },
		sentence: { start, end },
		text: '',
		quote: '',
		kind: 'amount',
		form: 'digits',
		standing: 'firm',
		value,
		step: 1,
		scale: 1,
		bound: 'exact',
		counted: '',
		otherwise: [],
		parts: [],
		...more,
	};
}

export function spanOfMatch( match: RegExpExecArray ): Span {
	return { start: match.index, end: match.index + match[ 0 ].length };
}

/** A quantity that covers the whole of a match. */
export function matched(
	match: RegExpExecArray,
	value: number,
	more?: Partial< Quantity >
): Quantity {
	return quantity(
		match.index,
		match.index + match[ 0 ].length,
		value,
		more
	);
}

/** A parser that reads each match of a global pattern. */
export function parser(
	pattern: RegExp,
	read: (
		match: RegExpExecArray,
		scan: Scan
	) => Quantity | Quantity[] | undefined
): Parser {
	return ( free, scan ) =>
		[ ...free.matchAll( pattern ) ].flatMap(
			( match ) => read( match, scan ) ?? []
		);
}

/** Runs a sticky pattern at one place. With a lookbehind it looks at what comes before. */
export function matchAt(
	pattern: RegExp,
	text: string,
	at: number
): RegExpExecArray | null {
	pattern.lastIndex = at;
	return pattern.exec( text );
}
