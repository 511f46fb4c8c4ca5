/** Plain headlines: the best that the story has, and one for each clause that matters. */
import { likeness } from '../../text/likeness.ts';
import { placesOf, type Desk } from './drafting.ts';
import type { Draft, Order } from './search.ts';

const ANGLES = 12;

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

/** About the overlap that it can expect with an editor's headline. */
function relevanceOf( { pieces }: Draft, { salience }: Desk ): number {
	const characters = pieces.reduce( ( sum, { key } ) => sum + Math.min( 5, key.length ), 0 );
	const shared = pieces.reduce(
		( sum, { key, place } ) => sum + Math.min( 5, key.length ) * ( salience[ place ]?.copied ?? 0 ),
		0
	);
	return ( 2 * shared ) / ( characters + 20 );
}

/** From 0 to 1: how surely it names what the story is about, so that it can stand alone. */
export function anchorOf( { pieces }: Draft, { outline, salience }: Desk ): number {
	const { tokens, roles, clauseAt } = outline;
	const names = tokens.flatMap( ( { key }, place ) =>
		key.length > 1 && /[Nn]/.test( roles[ place ]! )
			? { key, weight: salience[ place ]!.copied * ( roles[ place ] === 'N' ? 1 : 0.6 ) }
			: []
	);
	const held = names.filter( ( { key } ) =>
		pieces.some( ( piece ) => piece.key === key || ( piece.key.length > 1 && key.startsWith( piece.key ) ) )
	);
	const heaviest = ( among: typeof names ): number =>
		Math.max( 0.01, ...among.map( ( { weight } ) => weight ) );
	const { key, place } = pieces.find( ( piece ) => roles[ piece.place ] !== 't' )!;
	// A whole subject that starts with a name of its own tells the reader who is meant.
	const isNamed =
		place === clauseAt[ place ]!.subject &&
		( /^(?:nt|ns|nz|j)$/.test( tokens[ place ]!.tag ) || /^(?:全国|我国|全球|国内)/.test( key ) );
	return Math.max( heaviest( held ) / heaviest( names ), isNamed ? 0.5 : 0 );
}

export async function statementsOf(
	desk: Desk,
	longest: number,
	original?: string
): Promise< Statement[] > {
	const { outline, weightOf } = desk;
	const kinshipOf = ( text: string ): number =>
		original ? likeness( original, text ) : 0;
	const angles = outline.clauses
		.filter( ( { kind } ) => kind === 'statement' )
		.map( ( clause ) => ( { clause, weight: weightOf( clause ) + kinshipOf( clause.text ) } ) )
		.sort( ( a, b ) => b.weight - a.weight )
		.slice( 0, ANGLES );
	const length = longest < 24 ? longest - 2 : undefined;
	const orders: Order[] = [
		{ manner: 'plain', voice: 'published', focus: [], length },
		{ manner: 'plain', voice: 'rewrite', focus: [], length },
		...angles.map( ( { clause } ): Order => ( {
			manner: outline.roles.slice( clause.from, clause.to ).includes( 'f' ) ? 'number' : 'plain',
			voice: 'rewrite',
			focus: placesOf( clause ),
			length,
		} ) ),
	];
	const statements = ( await desk.draft( orders, longest ) )
		.map( ( draft ) => {
			const headline = desk.textOf( draft );
			const fluency = fluencyOf( draft );
			const merit = fluency + 2 * relevanceOf( draft, desk ) + kinshipOf( headline ) - 1;
			return { ...draft, headline, fluency, merit, anchor: anchorOf( draft, desk ) };
		} )
		.sort( ( a, b ) => b.merit - a.merit );
	return statements.filter(
		( { headline }, rank ) => statements.findIndex( ( other ) => other.headline === headline ) === rank
	);
}
