const WORD = /\p{L}+/gu;
const MID_SENTENCE = /(?<=[\p{L}\p{N},] |-)\p{L}+/gu;

/** For each word: the times it has a capital in mid-sentence, less the times it has none. */
export type Capitals = Map< string, number >;

export function capitalsIn( texts: string[] ): Capitals {
	const capitals: Capitals = new Map();
	for ( const text of texts ) {
		for ( const word of text.match( MID_SENTENCE ) ?? [] ) {
			const key = word.toLowerCase();
			capitals.set(
				key,
				( capitals.get( key ) ?? 0 ) + ( word === key ? -1 : 1 )
			);
		}
	}
	return capitals;
}

/** A word in the body's own case is a token to copy. In Title Case it would be one to learn. */
export function sentenceCase(
	headline: string,
	body: string,
	usual: Capitals
): string {
	const own = capitalsIn( [ body ] );
	const first = headline.search( /[\p{L}\p{N}]/u );
	return headline.replace( WORD, ( word, at: number ) => {
		const key = word.toLowerCase();
		const isCommon = ( own.get( key ) || usual.get( key ) || 0 ) < 0;
		return at > first && isCommon && /^(?:\p{Lu}\p{Ll}+|A)$/u.test( word )
			? key
			: word;
	} );
}
