import { wordsOf } from '../text/terms.ts';
import { scoreOf, type Ranker } from './ranker.ts';

/** Words, pairs of words, punctuation and length. Training and scoring both use this one list. */
export function appealFeatures( headline: string ): string[] {
	const text = headline.normalize( 'NFKC' ).replace( /\d+/g, '0' );
	const words = wordsOf( text );
	return [
		...new Set( [
			...words,
			...words.map(
				( word, i ) => `${ words[ i - 1 ] ?? '^' } ${ word }`
			),
			...( text.match( /[?!:]|\.{3}/g ) ?? [] ),
			`#${ Math.min( 8, Math.floor( words.length / 4 ) ) }`,
		] ),
	];
}

/** Between 0 and 1. It means something only beside another headline's. */
export function appealOf( headline: string, ranker: Ranker ): number {
	const score = scoreOf( appealFeatures( headline ), ranker );
	return Math.round( 1000 / ( 1 + Math.exp( -score ) ) ) / 1000;
}
