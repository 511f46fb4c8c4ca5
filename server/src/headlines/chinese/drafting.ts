/** One article before the network: its source, its outline, and the drafts that orders bring. */
import type { Sentence } from '../../text/sentences.ts';
import type { Ranker } from '../ranker.ts';
import type { Vocabulary } from './encoding.ts';
import { strictRules } from './grammar.ts';
import type { Memory, Network } from './network.ts';
import type { Clause } from './clause.ts';
import { outlineOf, type Outline } from './outline.ts';
import type { ChoiceModels } from './rating/choice.ts';
import type { PhrasingRankers } from './rating/phrasing.ts';
import { search, type Draft, type Order, type Piece } from './search.ts';
import type { Source } from './source.ts';
import type { Segmenter } from './words.ts';

/** The generator, loaded. */
export interface Generator {
	network: Network;
	glue: Vocabulary[ 'glue' ];
	segment: Segmenter;
	predicates: Ranker;
	extracts: PhrasingRankers;
	choice: ChoiceModels;
	/** Whether the network was trained on a house's own archive. */
	isHouse: boolean;
	encode: ( source: Source, prose: Sentence[] ) => number[][];
}

/** A headline's words. Those that are not the article's have the place -1, and Simplified characters. */
export type Wording = Pick< Piece, 'key' | 'place' >[];

export interface Desk {
	source: Source;
	outline: Outline;
	salience: Memory[ 'salience' ];
	/** The chance that a headline rests on a clause. */
	weightOf: ( clause: Clause ) => number;
	draft: (
		orders: Order[],
		longest: number,
		rules?: typeof strictRules
	) => Promise< Draft[] >;
	textOf: ( pieces: Wording ) => string;
}

export function placesOf( {
	from,
	to,
}: Pick< Clause, 'from' | 'to' > ): number[] {
	return Array.from( { length: to - from }, ( _, at ) => from + at );
}

export function piecesAt( { tokens }: Outline, places: number[] ): Wording {
	return places.map( ( place ) => ( { key: tokens[ place ]!.key, place } ) );
}

export async function deskFor(
	source: Source,
	prose: Sentence[],
	{ network, glue, encode, predicates }: Generator
): Promise< Desk > {
	const { tokens } = source;
	const memory = await network( encode( source, prose ) );
	const outline = outlineOf( tokens, predicates );
	return {
		source,
		outline,
		salience: memory.salience,
		weightOf: ( { from, to } ) =>
			memory.salience
				.slice( from, to )
				.reduce( ( sum, { focused } ) => sum + focused, 0 ) /
			Math.max( 1, to - from ),
		draft: ( orders, longest, rules = strictRules ) =>
			search(
				orders,
				{ tokens, glue, memory },
				rules( outline, longest )
			),
		textOf: ( pieces ) =>
			pieces.reduce( ( text, { key, place }, at ) => {
				const [ token, before ] = [
					tokens[ place ],
					tokens[ pieces[ at - 1 ]?.place ?? -1 ],
				];
				const word = token?.text ?? key.replace( ':', '：' );
				const isApart =
					/\w$/.test( text ) &&
					/^\w/.test( word ) &&
					( ! before ||
						before.start + before.text.length !== token?.start );
				return text + ( isApart ? ' ' : '' ) + word;
			}, '' ),
	};
}
