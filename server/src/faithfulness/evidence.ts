import type { Sentence } from '../text/sentences.ts';
import { termsOf } from '../text/terms.ts';

export interface Passage extends Sentence {
	terms: Set< string >;
}

/** An article's sentences, ready to be searched for any number of headlines. */
export interface Passages {
	all: Passage[];
	holds: ( term: string ) => boolean;
	/** Higher for a term that few sentences hold. */
	weightOf: ( term: string ) => number;
}

// In tokens, roughly. The model reads 512, so several pieces and a headline fit together.
const LONGEST = 110;

/** Roughly how many tokens a text takes: a word is a few letters, but one Chinese character or digit pair. */
export function sizeOf( text: string ): number {
	const dense = text.match( /[^a-z\s]/gi )?.length ?? 0;
	return 0.8 * dense + ( text.length - dense ) / 3.5;
}

/** Halves a sentence too long for the model, so that no part of the article is out of its sight. */
function piecesOf( sentence: Sentence ): Sentence[] {
	const { start, end, text } = sentence;
	if ( sizeOf( text ) <= LONGEST ) {
		return [ sentence ];
	}
	const from = Math.floor( text.length / 3 );
	const middle = text.slice( from, 2 * from );
	const pause = [ /[,;:]\s|[，；：]/, /\s/, /[^\ud800-\udbff]/, /^/ ]
		.map( ( pattern ) => middle.search( pattern ) )
		.find( ( at ) => at >= 0 )!;
	const head = text.slice( 0, from + pause + 1 ).trimEnd();
	const tail = text.slice( from + pause + 1 ).trimStart();
	return [
		...piecesOf( { start, end: start + head.length, text: head } ),
		...piecesOf( { start: end - tail.length, end, text: tail } ),
	];
}

export function indexPassages( sentences: Sentence[] ): Passages {
	const all = sentences.flatMap( piecesOf ).map( ( piece ) => ( {
		...piece,
		terms: new Set( termsOf( piece.text ) ),
	} ) );
	const holders = new Map< string, number >();
	for ( const { terms } of all ) {
		for ( const term of terms ) {
			holders.set( term, ( holders.get( term ) ?? 0 ) + 1 );
		}
	}
	return {
		all,
		holds: ( term ) => holders.has( term ),
		weightOf: ( term ) =>
			Math.log( 2 + all.length / ( holders.get( term ) ?? 1 ) ),
	};
}

/** The weight of those terms that the passage holds. */
export function overlap(
	terms: Iterable< string >,
	passage: Passage,
	{ weightOf }: Passages
): number {
	let sum = 0;
	for ( const term of terms ) {
		sum += passage.terms.has( term ) ? weightOf( term ) : 0;
	}
	return sum;
}

/** Of equals, the first. */
export function bestOf< T >(
	items: T[],
	scoreOf: ( item: T ) => number
): T | undefined {
	let best: T | undefined;
	let bestScore = 0;
	for ( const item of items ) {
		const score = scoreOf( item );
		if ( score > bestScore ) {
			best = item;
			bestScore = score;
		}
	}
	return best;
}

/**
 * The passages that bear on a headline, most relevant first, from anywhere in the article.
 * Each is chosen mainly for the words that the earlier ones lack.
 */
export function evidenceFor(
	headline: string,
	passages: Passages,
	count: number
): Passage[] {
	const terms = new Set( termsOf( headline ) );
	const open = new Set( terms );
	const chosen: Passage[] = [];
	while ( chosen.length < count ) {
		const next = bestOf( passages.all, ( passage ) =>
			chosen.includes( passage )
				? 0
				: overlap( open, passage, passages ) +
				  0.3 * overlap( terms, passage, passages )
		);
		if ( ! next ) {
			break;
		}
		chosen.push( next );
		next.terms.forEach( ( term ) => open.delete( term ) );
	}
	return chosen;
}

/** The article without its asides, a passage to a line. */
export function textOf( { all }: Passages ): string {
	return all.map( ( { text } ) => text ).join( '\n' );
}
