/** The Chinese generator's whole job, as its worker does it. */
import type { ForwardReference } from '../../contract/shared.ts';
import { likeness } from '../../text/likeness.ts';
import type { Sentence } from '../../text/sentences.ts';
import { deskFor, type Generator } from './drafting.ts';
import { draftsOf } from './drafts.ts';
import { proseOf } from './prose.ts';
import { sourceOf } from './source.ts';
import { statementsOf, type Statement } from './statements.ts';
import { teasersOf, type Teaser } from './teasing.ts';

/** About 300 characters. */
const SOURCE_WORDS = 180;
/** In Chinese characters. */
const WIDEST = 34;
/** A statement can be longer than a headline when a teaser is about to take its answer out. */
const LONGEST_WITH_ANSWER = 48;
const LEAST_USABLE = 0.04;
/** The others stand by in case the first fails the check. */
const MOST_ALIKE = 3;
const MOST_OFFERS = 40;

export interface Commission {
	sentences: Sentence[];
	/** A headline to rework. */
	headline?: string;
	maxLength: number;
}

export interface Offer {
	headline: string;
	merit: number;
	/** The chance that it is fluent, true and usable. */
	usable: number;
}

/** Each list has its best first. */
export interface Composition {
	statements: Offer[];
	teasers: ( Offer & { type: ForwardReference } )[];
}

function kinshipTo( original?: string ): ( text: string ) => number {
	return ( text ) => ( original ? 2.5 * likeness( original, text ) - 1 : 0 );
}

/** Everything that can be written, rated. */
export async function candidatesOf(
	{ sentences, headline, maxLength }: Commission,
	generator: Generator
): Promise< { statements: Statement[]; teasers: Teaser[] } > {
	const prose = proseOf( sentences );
	const source = sourceOf( prose, generator.segment, SOURCE_WORDS );
	if ( source.tokens.length < 2 ) {
		return { statements: [], teasers: [] };
	}
	const desk = await deskFor( source, prose, generator );
	const letters = prose[ 0 ]!.text.replace( /[^\w ]/g, '' ).length;
	const longest = Math.min( maxLength, WIDEST + Math.floor( letters / 3 ) );
	const fits = ( each: { headline: string } ): boolean =>
		each.headline.length <= maxLength;
	const drafts = await draftsOf( desk, longest, kinshipTo( headline ) );
	const statements = statementsOf(
		desk,
		drafts,
		LONGEST_WITH_ANSWER,
		generator
	);
	return {
		statements: statements.filter( fits ),
		teasers: teasersOf( desk, statements, generator.choice ).filter( fits ),
	};
}

function bestOf< T extends Offer >(
	offers: T[],
	kindOf: ( offer: T ) => string
): T[] {
	const kept: T[] = [];
	for ( const offer of offers.toSorted( ( a, b ) => b.merit - a.merit ) ) {
		const rivals = kept.filter(
			( other ) => kindOf( other ) === kindOf( offer )
		);
		if (
			offer.usable >= LEAST_USABLE &&
			rivals.length < MOST_OFFERS &&
			rivals.filter(
				( { headline } ) => likeness( headline, offer.headline ) > 0.85
			).length < MOST_ALIKE
		) {
			kept.push( offer );
		}
	}
	return kept;
}

/** A house's network has learned the house's style, which the rating knows nothing of. So its drafts go first, in its order. */
function meritOf(
	{ usable, overlap, fluency }: Statement,
	{ isHouse }: Generator
): number {
	return isHouse && fluency !== undefined
		? 1 + fluency
		: 2.5 * overlap + usable - 2.3;
}

export async function compose(
	commission: Commission,
	generator: Generator
): Promise< Composition > {
	const { statements, teasers } = await candidatesOf( commission, generator );
	const kinshipOf = kinshipTo( commission.headline );
	return {
		statements: bestOf(
			statements.map( ( statement ) => ( {
				headline: statement.headline,
				usable: statement.usable,
				merit:
					meritOf( statement, generator ) +
					kinshipOf( statement.headline ),
			} ) ),
			( { headline } ) => ( /\d/.test( headline ) ? 'number' : 'plain' )
		),
		teasers: bestOf(
			teasers.map( ( { headline, usable, type } ) => ( {
				headline,
				usable,
				type,
				merit: usable - 1.8 + kinshipOf( headline ) / 2,
			} ) ),
			( { type } ) => type
		),
	};
}
