import { stemmer } from 'stemmer';
import { termsOf, wordsOf } from '../../text/terms.ts';
import type { Passage, Passages } from '../evidence.ts';

// What a headline drops from a quotation without changing it.
const DROPPED = new Set(
	'a an the is are was were be been am s re ve m has have had that very 的 了'
		.split( ' ' )
		.map( stemmer )
);

function keyOf( text: string ): string {
	const spelledOut = text
		.replace( /\bcan(?:['’]t|not)\b/gi, 'can not' )
		.replace( /\bwon['’]t\b/gi, 'will not' )
		.replace( /n['’]t\b/gi, ' not' )
		.replace( /['’]ll\b/gi, ' will' );
	const words = wordsOf( spelledOut )
		.map( stemmer )
		.filter( ( stem ) => ! DROPPED.has( stem ) );
	return ` ${ words.join( ' ' ) } `;
}

/** The passages in which the words stand, apart from case, punctuation, endings and articles. */
export function sourcesOf( quotation: string, { all }: Passages ): Passage[] {
	const parts = quotation
		.split( /…+|\.{3}|\[[^\]]*\]/ )
		.map( keyOf )
		.filter( ( key ) => key.trim() );
	const holds = ( text: string ): boolean => {
		const key = keyOf( text );
		return parts.every( ( part ) => key.includes( part ) );
	};
	const terms = termsOf( quotation );
	const likely = [ ...all.entries() ].filter(
		( [ , passage ] ) =>
			terms.length < 3 ||
			terms.some( ( term ) => passage.terms.has( term ) )
	);
	const whole = likely.filter( ( [ , { text } ] ) => holds( text ) );
	// A quotation can run over the end of a sentence.
	const found = whole.length
		? whole
		: likely.filter( ( [ i, { text } ] ) =>
				holds( `${ text } ${ all[ i + 1 ]?.text ?? '' }` )
		  );
	return found.map( ( [ , passage ] ) => passage );
}
