import type { Span } from '../../contract/shared.ts';

/**
 * Where each token stands in the text, which the tokenizer does not say. It works on
 * normalised text, in which "…" is three characters. An unknown token gets an empty span.
 */
export function spansOf( pieces: string[], text: string ): Span[] {
	const origins: Span[] = [];
	let normalised = '';
	for ( const { 0: letter, index } of text.matchAll( /\P{M}\p{M}*/gu ) ) {
		normalised += letter.normalize( 'NFKC' );
		while ( origins.length < normalised.length ) {
			origins.push( { start: index, end: index + letter.length } );
		}
	}
	let from = 0;
	return pieces.map( ( piece ) => {
		const letters = piece.replaceAll( '▁', '' ).normalize( 'NFKC' );
		const at = letters ? normalised.indexOf( letters, from ) : -1;
		if ( at < 0 ) {
			const end = origins[ from - 1 ]?.end ?? 0;
			return { start: end, end };
		}
		from = at + letters.length;
		return { start: origins[ at ]!.start, end: origins[ from - 1 ]!.end };
	} );
}
