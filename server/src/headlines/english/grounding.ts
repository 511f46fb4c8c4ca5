import type { Story } from '../../check/story.ts';
import { termsOf, wordsOf } from '../../text/terms.ts';

const QUOTATION = /(?<=^|[\s(])['"‘“](.+?)['"’”](?![\p{L}\p{N}])/gu;

/** The words of a headline that the article does not use in any form. Figures have a check of their own. */
export function strangersIn( headline: string, story: Story ): string[] {
	const { holds } = story.passages();
	return ( headline.match( /(?<![\p{L}\p{N}])\p{L}+/gu ) ?? [] ).filter(
		( word ) => ! termsOf( word ).every( holds )
	);
}

function standsIn( { body }: Story, quotation: string ): boolean {
	const words = wordsOf( quotation );
	// One word in quotation marks reads as a sneer.
	return (
		words.length > 1 &&
		new RegExp( words.join( '[^\\p{L}\\p{N}]{1,3}' ), 'iu' ).test( body )
	);
}

/** The entailment model lets through a misspelled name and an invented quotation, so they stop here. */
export function isGrounded( headline: string, story: Story ): boolean {
	const strangers = strangersIn( headline, story );
	return (
		strangers.length <= 1 &&
		! strangers.some( ( word ) => /^\p{Lu}/u.test( word ) ) &&
		[ ...headline.matchAll( QUOTATION ) ].every( ( [ , quotation ] ) =>
			standsIn( story, quotation! )
		)
	);
}
