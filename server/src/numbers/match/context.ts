import type { Span } from '../../contract/shared.ts';
import { termsOf } from '../../text/terms.ts';
import type { Quantity } from '../quantity.ts';
import { blank, type Passage } from '../read/passage.ts';
import type { WordList } from '../words/phrases.ts';

/** What is said around a figure, without the figure. */
export interface Context {
	/** Terms of its sentence, nearest first. */
	before: string[];
	after: string[];
	terms: Set< string >;
	/** Terms of its clause. */
	clause: Set< string >;
}

const REACH = { en: 200, zh: 70 };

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

const STATEMENT_BREAK =
	/[,;:](?!\d)|[，；、。\u3000\t—]|\b(?:and|but|while|whereas|against|compared)\b|[和及而但]/g;

/** The part of its sentence that speaks of this figure alone. */
export function clauseOf( figure: Quantity, passage: Passage ): Span {
	const { start, end } = reachOf( figure, passage );
	const last = [
		...passage.folded
			.slice( start, figure.extent.start )
			.matchAll( STATEMENT_BREAK ),
	].at( -1 );
	const next = passage.folded
		.slice( figure.extent.end, end )
		.search( STATEMENT_BREAK );
	return {
		start: last ? start + last.index + last[ 0 ].length : start,
		end: next < 0 ? end : figure.extent.end + next,
	};
}

/** The terms of a figure's clause, or of a part of it, that say what it is a figure of. */
export function labelOf(
	figure: Quantity,
	passage: Passage,
	{ start, end } = clauseOf( figure, passage )
): Set< string > {
	const { movements, cues } = passage.words;
	const clause = passage.folded.slice( start, end );
	const whole = { start: 0, end: clause.length };
	const own = {
		start: figure.extent.start - start,
		end: figure.extent.end - start,
	};
	const silent = [
		own,
		...movements.within( clause, whole ),
		...cues.neutral.within( clause, whole ),
	];
	return new Set(
		termsOf(
			blank(
				clause,
				silent.sort( ( a, b ) => a.start - b.start )
			)
		)
	);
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
		const { folded } = passage;
		const { span } = figure;
		const clause = clauseOf( figure, passage );
		const [ far, near, next, rest ] = [
			[ start, clause.start ],
			[ clause.start, span.start ],
			[ span.end, clause.end ],
			[ clause.end, end ],
		].map( ( [ from, to ] ) => termsOf( folded.slice( from, to ) ) ) as [
			string[],
			string[],
			string[],
			string[],
		];
		const before = [ ...far, ...near ].reverse();
		const after = [ ...next, ...rest ];
		context = {
			before,
			after,
			terms: new Set( [ ...before, ...after ] ),
			clause: new Set( [ ...near, ...next ] ),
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

const QUOTED = { en: 28, zh: 8 };

/** The figure with a few words of its clause on each side, to quote in an explanation. */
export function quoteAround( figure: Quantity, passage: Passage ): string {
	const { text, lang } = passage;
	const { extent } = figure;
	const clause = clauseOf( figure, passage );
	const [ from, to ] = [
		extent.start - QUOTED[ lang ],
		extent.end + QUOTED[ lang ],
	];
	const before = text.slice( Math.max( clause.start, from ), extent.start );
	const after = text.slice( extent.end, Math.min( clause.end, to ) );
	return [
		from > clause.start
			? before.replace( /^[\w'’\udc00-\udfff-]*/, '' )
			: before,
		figure.quote,
		to < clause.end ? after.replace( /[\w'’\ud800-\udbff-]*$/, '' ) : after,
	]
		.join( '' )
		.replace( /^[\s)）]+|[\s.!?(（]+$/g, '' );
}
