/** Beam search for many orders at once, within what the rules allow. */
import {
	END,
	lengthClassOf,
	MANNERS,
	VOICES,
	type Manner,
	type Voice,
} from './encoding.ts';
import type { Memory, Progress } from './network.ts';
import type { Token } from './source.ts';

const BEAMS = 6;
/** Of those, how many may start with the same token, which may turn out to lead nowhere. */
const MOST_ALIKE = 3;
/** No draft that is this unlikely is ever offered. */
const HOPELESS = -22;
/** A move this unlikely is not worth asking the rules about. */
const LEAST_CHANCE = -9;
/** Keeps the drafts that reach their focus from being crowded out by the lead. */
const FOCUS_BONUS = 4;

/** A word of a draft: a token with its place, or a glue word, whose place is -1. */
export interface Piece {
	key: string;
	place: number;
	/** Its log-probability. */
	chance: number;
}

export interface Order {
	manner: Manner;
	voice: Voice;
	/** The places of the tokens to build on. For a teaser, its payoff. */
	focus: number[];
	/** About how many characters. */
	length?: number;
}

export interface Draft {
	order: Order;
	pieces: Piece[];
	/** The log-probability of all of it, with its end. */
	chance: number;
}

export interface Rules {
	longest: number;
	allows: ( draft: Draft, next: Piece ) => boolean;
	accepts: ( draft: Draft ) => boolean;
}

type Beam = Draft & { progress: Progress };

interface Option {
	beam: Beam;
	row: number;
	move: number;
	piece: Piece;
	promise: number;
}

function begun( order: Order, size: number ): Beam {
	const focus = new Float32Array( size );
	order.focus.forEach( ( place ) => ( focus[ place ] = 1 ) );
	const controls = [
		MANNERS.indexOf( order.manner ),
		VOICES.indexOf( order.voice ),
		order.length ? lengthClassOf( order.length ) : 0,
	];
	const written = new Float32Array( size );
	return {
		order,
		pieces: [],
		chance: 0,
		progress: {
			move: END,
			last: -1,
			characters: 0,
			written,
			focus,
			controls,
		},
	};
}

export async function search(
	orders: Order[],
	{
		tokens,
		glue,
		memory,
	}: { tokens: Token[]; glue: string[]; memory: Memory },
	rules: Rules
): Promise< Draft[] > {
	const keys = [ ...glue, ...tokens.map( ( { key } ) => key ) ];
	const extended = (
		{ order, pieces, chance, progress }: Beam,
		piece: Piece,
		move: number,
		hidden: Float32Array
	): Beam => ( {
		order,
		pieces: [ ...pieces, piece ],
		chance: chance + piece.chance,
		progress: {
			...progress,
			move,
			hidden,
			last: piece.place < 0 ? progress.last : piece.place,
			characters: progress.characters + piece.key.length,
			written: progress.written.map( ( was, place ) =>
				piece.place >= 0 && tokens[ place ]!.key === piece.key ? 1 : was
			),
		},
	} );

	const done: Draft[] = [];
	let beams = orders.map( ( order ) => begun( order, tokens.length ) );
	while ( beams.length ) {
		const { chances, hidden } = await memory.step(
			beams.map( ( { progress } ) => progress )
		);
		const options = beams.flatMap( ( beam, row ) => {
			const { order, pieces, progress } = beam;
			const end = chances[ row ]![ END ]!;
			if ( end > LEAST_CHANCE && rules.accepts( beam ) ) {
				done.push( { order, pieces, chance: beam.chance + end } );
			}
			const room = rules.longest - progress.characters;
			const isFocused = pieces.some(
				( { place } ) => progress.focus[ place ]
			);
			const found: Option[] = [];
			chances[ row ]!.forEach( ( chance, move ) => {
				const key = keys[ move ]!;
				if (
					move !== END &&
					chance > Math.max( LEAST_CHANCE, HOPELESS - beam.chance ) &&
					key.length <= room
				) {
					const place = Math.max( -1, move - glue.length );
					const bonus =
						isFocused || progress.focus[ place ] ? FOCUS_BONUS : 0;
					const promise = beam.chance + chance + bonus;
					found.push( {
						beam,
						row,
						move,
						promise,
						piece: { key, place, chance },
					} );
				}
			} );
			return found;
		} );
		options.sort( ( a, b ) => b.promise - a.promise );
		const kept = new Map(
			orders.map( ( order ) => [ order, [] as Beam[] ] )
		);
		for ( const { beam, row, move, piece } of options ) {
			const rivals = kept.get( beam.order )!;
			const { place } = beam.pieces[ 0 ] ?? piece;
			const alike = rivals.filter(
				( { pieces } ) => pieces[ 0 ]!.place === place
			);
			if (
				rivals.length < BEAMS &&
				alike.length < MOST_ALIKE &&
				rules.allows( beam, piece )
			) {
				rivals.push( extended( beam, piece, move, hidden[ row ]! ) );
			}
		}
		beams = [ ...kept.values() ].flat();
	}
	return done;
}
