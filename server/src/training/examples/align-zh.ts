/** Finds how a headline could have been put together from its source, with the fewest jumps. */
import { END, UNKNOWN } from '../../headlines/chinese/encoding.ts';
import { withoutSpaces } from '../../headlines/chinese/prose.ts';
import {
	endsClause,
	type Source,
	type Token,
} from '../../headlines/chinese/source.ts';
import type { Segmenter } from '../../headlines/chinese/words.ts';
import { fold } from '../../numbers/read/fold.ts';

/** A glue word's number, or the count of glue words plus a token's place. */
export type Move = number;

interface Path {
	cost: number;
	moves: Move[];
	/** How many characters are neither copied nor glue. */
	unknown: number;
}

interface Option {
	length: number;
	move: Move;
	cost: number;
}

/** One spelling for a headline's pauses, which publishers write as spaces or marks. */
export function normalised( headline: string ): string {
	return fold(
		withoutSpaces(
			headline
				.replace( /^.{0,12}[|｜丨]|[|｜丨].{0,12}$/g, '' )
				.replace( /（.*?）|\(.*?\)|【.*?】|\[.*?\]/g, '' )
				.trim()
				.replace( /[！!。]+$/, '' )
				.replace(
					/(?<=[\p{sc=Han}%”」》])\s+(?=[\p{sc=Han}“「《])|\u3000+|[；;]|,(?!\d)|(?<!注意|速看)[！!]/gu,
					'，'
				)
		)
	);
}

/** 净利 for 净利润, or 俄 for 俄罗斯. */
function abbreviates( word: string, { key, tag }: Token ): boolean {
	if ( word.length === 1 ) {
		return key[ 0 ] === word && /^(?:ns|c|d|v|p)$/.test( tag );
	}
	let from = 0;
	return (
		tag !== 'figure' &&
		3 * word.length >= key.length &&
		[ ...word ].every(
			( letter ) => ( from = key.indexOf( letter, from ) + 1 ) > 0
		)
	);
}

function optionsIn(
	headline: string,
	{ tokens, form }: Source,
	glue: string[],
	segment: Segmenter
): Option[][] {
	const options = Array.from( headline.split( '' ), (): Option[] => [] );
	const words = segment( headline );
	const cutsFigure = ( at: number ): boolean =>
		/^[\d.]{2}$/.test( headline.substring( at - 1, at + 1 ) );
	const offer = ( text: string, move: Move, cost: number ): void => {
		for (
			let at = headline.indexOf( text );
			at >= 0;
			at = headline.indexOf( text, at + 1 )
		) {
			const isPart = cutsFigure( at ) || cutsFigure( at + text.length );
			if ( form === 'digit' || ! isPart ) {
				options[ at ]!.push( { length: text.length, move, cost } );
			}
		}
	};
	glue.forEach( ( word, move ) => {
		if ( move > UNKNOWN ) {
			offer( word, move, 0.9 );
		}
	} );
	tokens.forEach( ( token, place ) => {
		const move = glue.length + place;
		if ( endsClause( token ) ) {
			return;
		}
		offer( token.key, move, token.key.length === 1 ? 0.05 : 0 );
		if ( /^(?:term|title)$/.test( token.tag ) ) {
			offer( token.key.slice( 1, -1 ), move, 0 );
		}
		for ( const { key, start } of words ) {
			if ( key.length < token.key.length && abbreviates( key, token ) ) {
				options[ start ]!.push( {
					length: key.length,
					move,
					cost: 0.5,
				} );
			}
		}
	} );
	return options;
}

function jumpCost( from: number, to: number, tokens: Token[] ): number {
	if ( from < 0 ) {
		return to / 400;
	}
	if ( to === from + 1 ) {
		return 0;
	}
	const isNear = tokens[ from ]!.sentence === tokens[ to ]!.sentence;
	return (
		( to > from ? 0.5 : 0.9 ) +
		( isNear ? 0 : 0.3 ) +
		Math.abs( to - from ) / 400
	);
}

/** The headline must be `normalised`. */
export function align(
	headline: string,
	source: Source,
	glue: string[],
	segment: Segmenter
): Omit< Path, 'cost' > {
	const { tokens } = source;
	const options = optionsIn( headline, source, glue, segment );
	// At each character, the cheapest path for each token that was the last to be copied.
	const paths = Array.from(
		{ length: headline.length + 1 },
		() => new Map< number, Path >()
	);
	paths[ 0 ]!.set( -1, { cost: 0, moves: [], unknown: 0 } );
	options.forEach( ( here, at ) => {
		for ( const [ last, path ] of paths[ at ]! ) {
			for ( const { length, move, cost: own } of [
				...here,
				{ length: 1, move: UNKNOWN, cost: 1.5 },
			] ) {
				const place = move - glue.length;
				const cost =
					path.cost +
					own +
					( place < 0 ? 0 : jumpCost( last, place, tokens ) );
				const [ after, key ] = [
					paths[ at + length ]!,
					place < 0 ? last : place,
				];
				if ( cost < ( after.get( key )?.cost ?? Infinity ) ) {
					const goesOn =
						move === UNKNOWN && path.moves.at( -1 ) === UNKNOWN;
					after.set( key, {
						cost,
						moves: goesOn ? path.moves : [ ...path.moves, move ],
						unknown: path.unknown + ( move === UNKNOWN ? 1 : 0 ),
					} );
				}
			}
		}
	} );
	const [ best ] = [ ...paths.at( -1 )!.values() ].sort(
		( a, b ) => a.cost - b.cost
	);
	return { moves: [ ...best!.moves, END ], unknown: best!.unknown };
}
