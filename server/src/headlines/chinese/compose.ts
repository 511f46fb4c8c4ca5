/** The Chinese generator's whole job, as its worker does it. */

import type { Sentence } from '../../text/sentences.ts';
import { deskFor, type Generator } from './drafting.ts';
import { proseOf } from './prose.ts';
import { sourceOf } from './source.ts';
import { statementsOf } from './statements.ts';
import { teasersOf, type Teaser } from './teasing.ts';
import { wholeClausesOf } from './whole-clauses/backstop.ts';

/** About 300 characters. */
const SOURCE_WORDS = 180;
/** In Chinese characters. */
const WIDEST = 34;
const LEAST_TEASER = -1.7;

export interface Commission {
	sentences: Sentence[];
	/** A headline to rework. */
	headline?: string;
	maxLength: number;
}

/** Each list has its best first. */
export interface Composition {
	statements: { headline: string; merit: number }[];
	teasers: Teaser[];
}

export async function compose(
	{ sentences, headline, maxLength }: Commission,
	generator: Generator
): Promise< Composition > {
	const prose = proseOf( sentences );
	const source = sourceOf( prose, generator.segment, SOURCE_WORDS );
	if ( source.tokens.length < 2 ) {
		return { statements: [], teasers: [] };
	}
	const desk = await deskFor( source, prose, generator );
	const letters = prose[ 0 ]!.text.replace( /[^\w ]/g, '' ).length;
	const longest = Math.min( maxLength, WIDEST + Math.floor( letters / 3 ) );
	const statements = await statementsOf( desk, longest, headline );
	const teasers = await teasersOf( desk, statements );
	const whole = wholeClausesOf( sentences, desk, generator );
	return {
		statements: [ ...statements, ...whole ]
			.filter( ( statement ) => statement.headline.length <= longest )
			.map( ( { headline: text, merit } ) => ( {
				headline: text,
				merit,
			} ) )
			.sort( ( a, b ) => b.merit - a.merit ),
		teasers: teasers.filter(
			( teaser ) =>
				teaser.merit > LEAST_TEASER && teaser.headline.length <= longest
		),
	};
}
