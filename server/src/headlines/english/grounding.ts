import type { Story } from '../../check/story.ts';
import { quotedIn } from '../../faithfulness/quotations/quoted.ts';
import { sourcesOf } from '../../faithfulness/quotations/source.ts';
import { termsOf, wordsOf } from '../../text/terms.ts';

const MOST_INVENTIONS = 2;

/** The headline's words that the article lacks. Figures are left out: they have a check of their own. */
export function inventionsIn( headline: string, story: Story ): string[] {
	const words = headline.match( /(?<![\p{L}\p{N}])\p{L}+/gu ) ?? [];
	return words.filter(
		( word ) => ! termsOf( word ).every( story.passages().holds )
	);
}

/** How many of the headline's words the article has only outside the sentence that holds the most of them. */
export function stitchesIn( headline: string, story: Story ): number {
	const { all, holds } = story.passages();
	const known = termsOf( headline ).filter( holds );
	return all.reduce(
		( fewest, { terms } ) =>
			Math.min(
				fewest,
				known.filter( ( term ) => ! terms.has( term ) ).length
			),
		known.length
	);
}

/** A draft gets less licence than an editor: few words of its own, no name, and no loose quotation. */
export function isGrounded( headline: string, story: Story ): boolean {
	const inventions = inventionsIn( headline, story );
	return (
		inventions.length <= MOST_INVENTIONS &&
		! inventions.some(
			( word ) => /^\p{Lu}/u.test( word ) && ! headline.startsWith( word )
		) &&
		quotedIn( headline ).every(
			( { text } ) =>
				// One word in quotation marks reads as a sneer.
				wordsOf( text ).length > 1 &&
				sourcesOf( text, story.passages() ).length > 0
		)
	);
}
