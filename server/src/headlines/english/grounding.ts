import type { Story } from '../../check/story.ts';
import { quotedIn } from '../../faithfulness/quotations/quoted.ts';
import { sourcesOf } from '../../faithfulness/quotations/source.ts';
import { termsOf, wordsOf } from '../../text/terms.ts';

/** Figures are left out: they have a check of their own. */
function usesArticlesWords( headline: string, story: Story ): boolean {
	const words = headline.match( /(?<![\p{L}\p{N}])\p{L}+/gu ) ?? [];
	return words.flatMap( termsOf ).every( story.passages().holds );
}

/** A draft gets less licence than an editor: no words of its own, and no loose quotation. */
export function isGrounded( headline: string, story: Story ): boolean {
	return (
		usesArticlesWords( headline, story ) &&
		quotedIn( headline ).every(
			( { text } ) =>
				// One word in quotation marks reads as a sneer.
				wordsOf( text ).length > 1 &&
				sourcesOf( text, story.passages() ).length > 0
		)
	);
}
