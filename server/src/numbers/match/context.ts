import type { Span } from '../../contract/shared.ts';
import { termsOf } from '../../text/terms.ts';
import type { Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import type { WordList } from '../words/phrases.ts';

/** What is said around a figure, without the figure. */
export interface Context {
	/** Terms of its sentence, nearest first. */
	before: string[];
	after: string[];
	terms: Set< string >;
	/** Terms of the part of the sentence that is nearer to this figure than to a comma. */
	clause: Set< string >;
}

const REACH = { en: 200, zh: 70 };
const CLAUSE_BREAK = /[,;:，；、。\u3000\t]/;

/** The figure's sentence, cut short where it is very long. */
export function reachOf(
	{ sentence, extent }: Quantity,
	{ lang }: Passage
): Span {
	return {
		start: Math.max(
			Math.min( sentence.start, extent.start ),
			extent.start - REACH[ lang ]
		),
		end: Math.min(
			Math.max( sentence.end, extent.end ),
			extent.end + REACH[ lang ]
		),
	};
}

export function says(
	words: WordList,
	figure: Quantity,
	passage: Passage
): boolean {
	return (
		words.within( passage.folded, reachOf( figure, passage ) ).length > 0
	);
}

// Keyed on the numeral, which every reading of a figure shares.
const contexts = new WeakMap< Span, Context >();

export function contextOf( figure: Quantity, passage: Passage ): Context {
	let context = contexts.get( figure.numeral );
	if ( ! context ) {
		const { start, end } = reachOf( figure, passage );
		const [ earlier = [], later = [] ] = [
			passage.folded.slice( start, figure.span.start ),
			passage.folded.slice( figure.span.end, end ),
		].map( ( side ) => side.split( CLAUSE_BREAK ).map( termsOf ) );
		const before = earlier.flat().reverse();
		const after = later.flat();
		context = {
			before,
			after,
			terms: new Set( [ ...before, ...after ] ),
			clause: new Set( [
				...( earlier.at( -1 ) ?? [] ),
				...( later[ 0 ] ?? [] ),
			] ),
		};
		contexts.set( figure.numeral, context );
	}
	return context;
}

export function shared(
	terms: Iterable< string >,
	others: Set< string >
): number {
	let count = 0;
	for ( const term of terms ) {
		count += Number( others.has( term ) );
	}
	return count;
}

/** The word that a figure counts: its stem, or in Chinese the classifier. */
export function nounOf( { counted }: Quantity ): string | undefined {
	return /^[a-z]/.test( counted ) ? termsOf( counted )[ 0 ] : counted[ 0 ];
}

const QUOTED = { en: 24, zh: 6 };

/** The figure with a few words on each side, to quote in an explanation. */
export function quoteAround(
	{ sentence, extent }: Quantity,
	{ text, lang }: Passage
): string {
	const [ from, to ] = [
		extent.start - QUOTED[ lang ],
		extent.end + QUOTED[ lang ],
	];
	const before = text.slice( Math.max( sentence.start, from ), extent.start );
	const after = text.slice( extent.end, Math.min( sentence.end, to ) );
	return [
		( from > sentence.start
			? before.replace( /^[\w'’\udc00-\udfff-]*/, '' )
			: before
		)
			.split( CLAUSE_BREAK )
			.at( -1 ),
		text.slice( extent.start, extent.end ),
		( to < sentence.end
			? after.replace( /[\w'’\ud800-\udbff-]*$/, '' )
			: after.replace( /[.!?]$/, '' )
		).split( CLAUSE_BREAK )[ 0 ],
	]
		.join( '' )
		.trim();
}
