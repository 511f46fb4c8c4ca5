import { wordsOf } from '../../text/terms.ts';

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
