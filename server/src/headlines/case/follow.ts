import type { Story } from '../../check/story.ts';
import type { HeadlineCase, Suggestion } from '../../contract/suggest.ts';
import { inSentenceCase } from './sentence.ts';
import { inCapitals, inTitleCase } from './title.ts';

/** The length never changes. Chinese has no case, and its Latin names keep theirs. */
export function inCase(
	headline: string,
	wanted: HeadlineCase | undefined,
	story: Story
): string {
	if ( ! wanted || story.lang !== 'en' ) {
		return headline;
	}
	if ( wanted === 'sentence' ) {
		return inSentenceCase( headline, story.passages() );
	}
	return ( wanted === 'title' ? inTitleCase : inCapitals )( headline );
}

/** The judge reads sentence case best, so a suggestion takes the site's case only once it has passed. */
export function following(
	wanted: HeadlineCase | undefined,
	suggestion: Suggestion,
	story: Story
): Suggestion {
	const headline = inCase( suggestion.headline, wanted, story );
	return {
		...suggestion,
		headline,
		numbers: suggestion.numbers.map( ( number ) => ( {
			...number,
			text: headline.slice( number.start, number.end ),
		} ) ),
	};
}
