import { fold } from '../numbers/read/fold.ts';
import { termsOf } from '../text/terms.ts';

const TOKEN =
	/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+(?:'[a-z]+)?|\.{3}|\S/gu;
const CLAUSE_GAP = /(?<=\p{sc=Han})\s+(?=\p{sc=Han})/gu;

/** Words and marks, the same in any case and either script. A Chinese character counts as a word. */
export function tokensOf( headline: string ): string[] {
	return (
		fold( headline.normalize( 'NFKC' ).toLowerCase() )
			.replace( /[“”「」『』]/g, '"' )
			.replace( /\.{3,}/g, '...' )
			.replace( /\d+(?:[.,]\d+)*/g, '0' )
			.replace( CLAUSE_GAP, ',' )
			.match( TOKEN ) ?? []
	);
}

/** Runs of tokens, of each size. `^` and `$` stand for the headline's ends. */
export function phrasesOf( tokens: string[], sizes: number[] ): string[] {
	return sizes.flatMap( ( size ) => {
		const row = size === 1 ? tokens : [ '^', ...tokens, '$' ];
		return row
			.slice( size - 1 )
			.map( ( _, i ) => row.slice( i, i + size ).join( ' ' ) );
	} );
}

/** How an English headline is built, whatever it is about: "the _ behind a _ _". */
export function framesOf( tokens: string[] ): string[] {
	const frame = tokens.map( ( token ) =>
		/^[a-z]/.test( token ) && termsOf( token ).length ? '_' : token
	);
	return phrasesOf( frame, [ 2, 3, 4 ] ).filter( ( run ) =>
		run.includes( '_' )
	);
}
