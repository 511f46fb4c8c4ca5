/** The Chinese generator's whole job, as its worker does it. */
import type { ForwardReference } from '../../contract/shared.ts';
import type { Sentence } from '../../text/sentences.ts';
import { deskFor, type Generator } from './drafting.ts';
import { proseOf } from './prose.ts';
import { sourceOf } from './source.ts';
import { statementsOf } from './statements.ts';
import { teasersOf, type Teaser } from './teasing.ts';

/** About 300 characters. */
const SOURCE_WORDS = 180;
const LEAST_FLUENCY = -0.58;
const LEAST_ANCHOR = 0.45;
const LEAST_TEASER = -1.35;

export interface Commission {
	sentences: Sentence[];
	/** A headline to rework. */
	headline?: string;
	maxLength: number;
/** The kinds of teaser that were asked for by name. */
types?: ForwardReference[];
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
	const statements = ( await statementsOf( desk, maxLength, headline ) ).filter(
		( { fluency, anchor } ) => fluency > LEAST_FLUENCY && anchor > LEAST_ANCHOR
	);
	const teasers = await teasersOf( desk, statements, prose, generator, maxLength );
	return {
		statements: statements.map( ( { headline: text, merit } ) => ( { headline: text, merit } ) ),
		teasers: teasers.filter( ( { merit } ) => merit > LEAST_TEASER ),
	};
}
