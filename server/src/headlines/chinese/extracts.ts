import type { Passages } from '../../faithfulness/evidence.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { termsOf } from '../../text/terms.ts';
import { likeness } from '../likeness.ts';
import { lengthOf, type Brief, type Candidate } from '../writer.ts';
import { LEANS_BACK, LEANS_FORWARD, statementOf } from './clauses.ts';

const SENTENCES = 40;
const SHORTEST = 9;
const BEST_LENGTH = 22;
const PAIRS = [ '“”', '「」', '《》', '『』', '‘’' ];
const PRONOUN = /^(?:[他她它其该該我]|[双雙]方|公司)/;

function isBalanced( text: string ): boolean {
	return PAIRS.every(
		( [ open, close ] ) =>
			text.split( open! ).length === text.split( close! ).length
	);
}

/** The runs of up to three clauses that can stand by themselves. */
function* runsOf(
	sentence: string
): Generator< { text: string; skipped: number } > {
	const { speaker, clauses } = statementOf( sentence );
	if (
		/[？?]/.test( sentence ) ||
		( speaker !== undefined &&
			( speaker.length < 2 || PRONOUN.test( speaker ) ) )
	) {
		return;
	}
	for ( const [ from, first ] of clauses.entries() ) {
		// Without its "if", a clause would claim more than the sentence does.
		if (
			/^(?:如果|若|假如|一旦|只要|除非)/.test( clauses[ from - 1 ] ?? '' )
		) {
			return;
		}
		// After a speaker's name, "will close" needs no subject of its own.
		const leans =
			LEANS_BACK.test( first ) &&
			! ( speaker && from === 0 && /^[将將已]/.test( first ) );
		for (
			let to = from + 1;
			! leans && to <= Math.min( from + 3, clauses.length );
			to++
		) {
			if ( ! LEANS_FORWARD.test( clauses[ to - 1 ]! ) ) {
				const claim = clauses.slice( from, to ).join( '，' );
				const skipped = clauses
					.slice( 0, from )
					.filter(
						( clause ) => ! LEANS_FORWARD.test( clause )
					).length;
				yield {
					text: speaker ? `${ speaker }：${ claim }` : claim,
					skipped,
				};
			}
		}
	}
}

/** From 0 to 1: how much of a text is made of words that the article keeps coming back to. */
function centrality( text: string, { all }: Passages ): number {
	const terms = termsOf( text );
	const recurring = terms.filter(
		( term ) =>
			all
				.slice( 0, SENTENCES )
				.filter( ( passage ) => passage.terms.has( term ) ).length > 1
	);
	return recurring.length / Math.max( 1, terms.length );
}

/** Headlines made of the article's own clauses, so they keep its script and its wording. */
export function extractsOf( {
	story,
	headline: original,
}: Brief ): Candidate[] {
	const passages = story.passages();
	return sentencesOf( story.body )
		.slice( 0, SENTENCES )
		.flatMap( ( sentence, place ) =>
			[ ...runsOf( sentence.text ) ]
				.filter(
					( { text } ) =>
						lengthOf( text ) >= SHORTEST && isBalanced( text )
				)
				.map( ( { text, skipped } ) => ( {
					headline: text,
					merit:
						0.8 * ( centrality( text, passages ) - 1 ) -
						0.25 * Math.log( 1 + place ) -
						0.3 * Math.min( skipped, 2 ) -
						Math.abs( lengthOf( text ) - BEST_LENGTH ) / 50 +
						( original ? likeness( original, text ) : 0 ),
				} ) )
		);
}
