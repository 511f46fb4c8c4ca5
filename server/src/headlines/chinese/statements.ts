/** Plain headlines: the best that the story has, and one for each clause that matters. */
import { likeness } from '../../text/likeness.ts';
import { placesOf, type Desk } from './drafting.ts';
import { lenientRules } from './grammar.ts';
import type { Draft, Order } from './search.ts';

const ANGLES = 12;
const LEAST_FLUENCY = -0.6;
/** For a draft that the strict rules would not have allowed. */
const LEAST_LENIENT_FLUENCY = -0.4;
const LEAST_ANCHOR = 0.45;
const LEAST_MERIT = -1.52;

export interface Statement extends Draft {
	headline: string;
	merit: number;
	/** The part of the merit that comes from its wording alone. */
	fluency: number;
	anchor: number;
}

/** The first word is left out: where to start is a choice of angle, not of wording. */
export function fluencyOf( { pieces, chance }: Draft ): number {
	return ( chance - pieces[ 0 ]!.chance / 2 ) / ( pieces.length + 4 );
}

/** How often it leaves out words with a meaning of their own. The network does so too readily. */
function risksIn( { pieces }: Draft, { outline }: Desk ): number {
	const { roles, clauseAt } = outline;
	return pieces.filter( ( { place }, index ) => {
		const last = pieces[ index - 1 ]?.place ?? -1;
		return (
			last >= 0 &&
			clauseAt[ last ] === clauseAt[ place ] &&
			/[Nndv]/.test( roles.slice( last + 1, place ) )
		);
	} ).length;
}

/** About the overlap that it can expect with an editor's headline. */
function relevanceOf( { pieces }: Draft, { salience }: Desk ): number {
	const characters = pieces.reduce(
		( sum, { key } ) => sum + Math.min( 5, key.length ),
		0
	);
	const shared = pieces.reduce(
		( sum, { key, place } ) =>
			sum +
			Math.min( 5, key.length ) * ( salience[ place ]?.copied ?? 0 ),
		0
	);
	return ( 2.4 * shared ) / ( characters + 30 );
}

/** From 0 to 1: how surely it names what the story is about, so that it can stand alone. */
export function anchorOf(
	{ pieces }: Pick< Draft, 'pieces' >,
	{ outline, salience }: Desk
): number {
	const { tokens, roles, clauseAt } = outline;
	const names = tokens.flatMap( ( { key }, place ) =>
		key.length > 1 && /[Nn]/.test( roles[ place ]! )
			? {
					key,
					weight:
						salience[ place ]!.copied *
						( roles[ place ] === 'N' ? 1 : 0.6 ),
			  }
			: []
	);
	const held = names.filter( ( { key } ) =>
		pieces.some(
			( piece ) =>
				piece.key === key ||
				( piece.key.length > 1 && key.startsWith( piece.key ) )
		)
	);
	const heaviest = ( among: typeof names ): number =>
		Math.max( 0.01, ...among.map( ( { weight } ) => weight ) );
	const { key = '', place = -1 } =
		pieces.find(
			( piece ) => piece.place >= 0 && roles[ piece.place ] !== 't'
		) ?? {};
	// A whole subject that starts with a name of its own tells the reader who is meant.
	const isNamed =
		place === clauseAt[ place ]?.subject &&
		( /^(?:nt|ns|nz|j)$/.test( tokens[ place ]!.tag ) ||
			/^(?:全国|我国|全球|国内)/.test( key ) );
	const isLead =
		place === clauseAt[ place ]?.subject &&
		pieces.every( ( piece ) => ! tokens[ piece.place ]?.sentence ) &&
		roles[ place ] === 'N';
	return Math.max(
		heaviest( held ) / heaviest( names ),
		isNamed || isLead ? 0.5 : 0
	);
}

export function isSound( {
	fluency,
	anchor,
}: Pick< Statement, 'fluency' | 'anchor' > ): boolean {
	return fluency > LEAST_FLUENCY && anchor > LEAST_ANCHOR;
}

/** The news in one short clause, for a teaser to go on from. */
export function storyIn( statements: Statement[] ): Statement | undefined {
	return statements.find(
		( { headline, merit } ) =>
			! /[，：]/.test( headline ) &&
			headline.length <= 28 &&
			merit > statements[ 0 ]!.merit - 0.8
	);
}

/** The sound ones, best first. Where none is, the best of the rest is better than no headline. */
export async function statementsOf(
	desk: Desk,
	longest: number,
	original?: string
): Promise< Statement[] > {
	const { outline, weightOf } = desk;
	const kinshipOf = ( text: string ): number =>
		original ? 2.5 * likeness( original, text ) - 1 : 0;
	const angles = outline.clauses
		.filter( ( { kind } ) => kind === 'statement' )
		.map( ( clause ) => ( {
			clause,
			weight: weightOf( clause ) + kinshipOf( clause.text ),
		} ) )
		.sort( ( a, b ) => b.weight - a.weight )
		.slice( 0, ANGLES );
	const length = longest < 24 ? longest - 2 : undefined;
	const open = ( [ 'published', 'rewrite' ] as const ).map(
		( voice ): Order => ( { manner: 'plain', voice, focus: [], length } )
	);
	const focused = angles.map(
		( { clause } ): Order => ( {
			manner: outline.roles
				.slice( clause.from, clause.to )
				.includes( 'f' )
				? 'number'
				: 'plain',
			voice: 'rewrite',
			focus: placesOf( clause ),
			length,
		} )
	);
	const rated = ( draft: Draft ): Statement => {
		const headline = desk.textOf( draft.pieces );
		const fluency = fluencyOf( draft );
		const anchor = anchorOf( draft, desk );
		const { sentence } = outline.tokens[ draft.pieces.at( -1 )!.place ]!;
		// A short clause from far down the article seldom tells the reader enough.
		const substance =
			0.025 * ( Math.min( headline.length, 20 ) - 17 ) -
			0.025 * Math.min( sentence, 6 );
		const merit =
			fluency +
			3 * relevanceOf( draft, desk ) +
			kinshipOf( headline ) +
			substance +
			Math.min( 0, anchor - 0.5 ) / 2 -
			0.2 * risksIn( draft, desk ) -
			1.2;
		return { ...draft, headline, fluency, merit, anchor };
	};
	const strict = ( await desk.draft( [ ...open, ...focused ], longest ) ).map(
		rated
	);
	const lenient = ( await desk.draft( open, longest, lenientRules ) ).map(
		rated
	);
	const sound = [
		...strict,
		...lenient.filter( ( { fluency } ) => fluency > LEAST_LENIENT_FLUENCY ),
	].filter(
		// The story's own news is worth a rougher wording than its background is.
		( { merit, fluency } ) =>
			merit > LEAST_MERIT &&
			fluency > LEAST_FLUENCY - ( merit > -0.7 ? 0.2 : 0 )
	);
	const doubtful = [ ...strict, ...lenient ].filter(
		( { fluency, anchor, merit } ) =>
			fluency > 1.4 * LEAST_FLUENCY &&
			anchor > LEAST_ANCHOR / 2 &&
			merit > LEAST_MERIT - 0.2
	);
	const ranked = ( sound.length ? sound : doubtful ).sort(
		( a, b ) => b.merit - a.merit
	);
	return ranked
		.filter(
			( { headline }, rank ) =>
				ranked.findIndex( ( other ) => other.headline === headline ) ===
				rank
		)
		.slice( 0, sound.length || 1 );
}
