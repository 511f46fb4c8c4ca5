/** The network's headlines: the best that the story has, and one for each clause that matters most. */
import { placesOf, type Desk } from './drafting.ts';
import { lenientRules } from './grammar.ts';
import type { Version } from './rating/statement-features.ts';
import type { Draft, Order } from './search.ts';

const ANGLES = 4;
const LEAST_FLUENCY = -0.8;
/** For a draft that the strict rules would not have allowed. */
const LEAST_LENIENT_FLUENCY = -0.45;

/** The first word is left out: where to start is a choice of angle, not of wording. */
function fluencyOf( { pieces, chance }: Draft ): number {
	return ( chance - pieces[ 0 ]!.chance / 2 ) / ( pieces.length + 4 );
}

/** `kinshipOf` draws the drafts to a headline that is being reworked. */
export async function draftsOf(
	desk: Desk,
	longest: number,
	kinshipOf: ( text: string ) => number
): Promise< Version[] > {
	const { outline, weightOf } = desk;
	const length = longest < 24 ? longest - 2 : undefined;
	const open = ( [ 'published', 'rewrite' ] as const ).map(
		( voice ): Order => ( { manner: 'plain', voice, focus: [], length } )
	);
	const focused = outline.clauses
		.filter( ( { kind } ) => kind === 'statement' )
		.map( ( clause ) => ( {
			clause,
			weight: weightOf( clause ) + kinshipOf( clause.text ),
		} ) )
		.sort( ( a, b ) => b.weight - a.weight )
		.slice( 0, ANGLES )
		.map(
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
	const above = ( least: number, drafts: Draft[] ): Version[] =>
		drafts
			.map( ( draft ) => ( {
				pieces: draft.pieces,
				traits: [],
				fluency: fluencyOf( draft ),
			} ) )
			.filter( ( { fluency } ) => fluency > least );
	return [
		...above(
			LEAST_FLUENCY,
			await desk.draft( [ ...open, ...focused ], longest )
		),
		...above(
			LEAST_LENIENT_FLUENCY,
			await desk.draft( open, longest, lenientRules )
		),
	];
}
