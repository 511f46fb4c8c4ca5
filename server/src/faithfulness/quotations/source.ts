import { stemmer } from 'stemmer';
import { termsOf, wordsOf } from '../../text/terms.ts';
import type { Passage, Passages } from '../evidence.ts';

// What a headline drops from a quotation without changing it.
const DROPPED = new Set(
	'a an the is are was were be been am s re ve m has have had that very 的 了'
		.split( ' ' )
		.map( stemmer )
);
const NEGATIONS = / (?:not|no|never|[不未没沒非无無]) $/;
const MOST_SENTENCES = 4;

function keyOf( text: string ): string {
	const spelledOut = text
		.replace( /\bcan(?:['’]t|not)\b/gi, 'can not' )
		.replace( /\bwon['’]t\b/gi, 'will not' )
		.replace( /n['’]t\b/gi, ' not' )
		.replace( /['’]ll\b/gi, ' will' );
	const words = wordsOf( spelledOut )
		.map( stemmer )
		.filter( ( stem ) => ! DROPPED.has( stem ) );
	return ` ${ words.join( ' ' ) } `;
}

function holds( key: string, parts: string[], isNegated: boolean ): boolean {
	let from = 0;
	return parts.every( ( part ) => {
		let at = key.indexOf( part, from );
		// "Safe" cut out of "not safe" is no quotation.
		while (
			at >= 0 &&
			! isNegated &&
			NEGATIONS.test( key.slice( Math.max( 0, at - 7 ), at + 1 ) )
		) {
			at = key.indexOf( part, at + 1 );
		}
		from = at + part.length - 1;
		return at >= 0;
	} );
}

/**
 * The passages in which the words start, apart from case, punctuation, endings and articles.
 * `isNegated` says that the headline has a "not" of its own outside the marks.
 */
export function sourcesOf(
	quotation: string,
	{ all }: Passages,
	isNegated = false
): Passage[] {
	const parts = quotation
		.split( /…+|\.{3}|\[[^\]]*\]/ )
		.map( keyOf )
		.filter( ( key ) => key.trim() );
	const terms = termsOf( quotation );
	const likely = [ ...all.keys() ].filter(
		( i ) =>
			terms.length < 3 ||
			all
				.slice( i, i + 2 )
				.some( ( passage ) =>
					terms.some( ( term ) => passage.terms.has( term ) )
				)
	);
	const keys: string[] = [];
	const keyAt = ( i: number ): string =>
		( keys[ i ] ??= keyOf( all[ i ]?.text ?? '' ) );
	for ( let count = 1; count <= MOST_SENTENCES; count++ ) {
		const found = likely.filter( ( i ) =>
			holds(
				Array.from( { length: count }, ( _, n ) => keyAt( i + n ) )
					.join( '' )
					.replace( / {2,}/g, ' ' ),
				parts,
				isNegated
			)
		);
		if ( found.length > 0 ) {
			return found.map( ( i ) => all[ i ]! );
		}
	}
	return [];
}
