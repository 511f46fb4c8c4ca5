import type { Language, Span } from '../contract/shared.ts';
import { indexPassages, type Passages } from '../faithfulness/evidence.ts';
import { readArticle, type Article } from '../numbers/index.ts';
import { sentencesOf } from '../text/sentences.ts';

/** An article, read once for any number of headlines. */
export interface Story {
	body: string;
	lang: Language;
	article: Article;
	passages: () => Passages;
}

export function readStory(
	body: string,
	lang: Language,
	asides: Span[] = []
): Story {
	let passages: Passages | undefined;
	// A pull quote that repeats the headline's mistake is no evidence for it.
	const isReporting = ( { start, end }: Span ): boolean =>
		! asides.some( ( aside ) => aside.start <= start && end <= aside.end );
	return {
		body,
		lang,
		article: readArticle( body, lang, asides ),
		// A check of the numbers alone runs at each pause in typing, and never needs these.
		passages: () =>
			( passages ??= indexPassages(
				sentencesOf( body ).filter( isReporting )
			) ),
	};
}
