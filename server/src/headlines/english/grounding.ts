import type { Story } from '../../check/story.ts';
import { termsOf, wordsOf } from '../../text/terms.ts';

const QUOTATION = /(?<=^|[\s(])['"‘“](.+?)['"’”](?![\p{L}\p{N}])/gu;

/** Figures are left out: they have a check of their own. */
function usesArticlesWords( headline: string, story: Story ): boolean {
	const words = headline.match( /(?<![\p{L}\p{N}])\p{L}+/gu ) ?? [];
	return words.flatMap( termsOf ).every( story.passages().holds );
}

function standsIn( { body }: Story, quotation: string ): boolean {
	const words = wordsOf( quotation );
	// One word in quotation marks reads as a sneer.
	return (
		words.length > 1 &&
		new RegExp( words.join( '[^\\p{L}\\p{N}]{1,3}' ), 'iu' ).test( body )
	);
}

/** The entailment model lets through a misspelled name, an added detail and an invented quotation, so they stop here. */
export function isGrounded( headline: string, story: Story ): boolean {
	return (
		usesArticlesWords( headline, story ) &&
		[ ...headline.matchAll( QUOTATION ) ].every( ( [ , quotation ] ) =>
			standsIn( story, quotation! )
		)
	);
}
