/**
 * SentencePiece's unigram model. The tokenizer library has one, but builds it a trie that takes
 * 150 MB for the judge's vocabulary, and that every full garbage collection then has to walk.
 */

/** As tokenizer.json has it. */
export interface Unigram {
	unk_id: number;
	vocab: [ piece: string, logProbability: number ][];
}

// What an unknown character costs beyond the rarest piece.
const UNKNOWN_PENALTY = 10;

/** Cuts a text into its likeliest pieces. A run of unknown characters is one token. */
export function segmenterOf( {
	unk_id: unknown,
	vocab,
}: Unigram ): ( text: string ) => number[] {
	const ids = new Map< string, number >();
	const scores = new Float64Array( vocab.length );
	let longest = 0;
	vocab.forEach( ( [ piece, score ], id ) => {
		ids.set( piece, id );
		scores[ id ] = score;
		longest = Math.max( longest, piece.length );
	} );
	scores[ unknown ] =
		scores.reduce( ( a, b ) => Math.min( a, b ) ) - UNKNOWN_PENALTY;

	return ( text ) => {
		const characters = [ ...text ];
		// For each place, the best way to reach it: its last piece, and where that starts.
		const best = [ { score: 0, id: unknown, start: 0 } ];
		for ( let start = 0; start < characters.length; start++ ) {
			let piece = '';
			for ( const [ i, character ] of characters
				.slice( start, start + longest )
				.entries() ) {
				piece += character;
				const id =
					ids.get( piece ) ?? ( i === 0 ? unknown : undefined );
				if ( id === undefined ) {
					continue;
				}
				const score = best[ start ]!.score + scores[ id ]!;
				if ( score > ( best[ start + i + 1 ]?.score ?? -Infinity ) ) {
					best[ start + i + 1 ] = { score, id, start };
				}
			}
		}
		const backwards: number[] = [];
		for ( let end = characters.length; end > 0; end = best[ end ]!.start ) {
			const { id } = best[ end ]!;
			if ( id !== unknown || backwards.at( -1 ) !== unknown ) {
				backwards.push( id );
			}
		}
		return backwards.reverse();
	};
}
