import type { Published } from '../../../eval/samples.ts';
import type { Story } from '../../../src/check/story.ts';
import type { Reading } from '../../../src/headlines/english/reading.ts';
import { forwardReferencesOf } from '../../../src/headlines/forward-references/index.ts';
import { sentenceCase, type Capitals } from './sentence-case.ts';
import { figuresBehind, groundingOf, type Model } from '../../../src/training/examples/targets-en.ts';

// Below this, a headline teaches the generator to make things up.
const LEAST_GROUNDING = 0.65;

/** The published headline, if what was read bears it out. */
export function publishedModels(
	{ headline, body }: Published,
	story: Story,
	reading: Reading,
	capitals: Capitals
): Model[] {
	const text = sentenceCase( headline.trim(), body, capitals );
	const figures = figuresBehind( text, story, reading );
	if (
		groundingOf( text, reading ) < LEAST_GROUNDING ||
		figures.includes( undefined ) ||
		text.length > 85
	) {
		return [];
	}
	const types = forwardReferencesOf( text, 'en' );
	const statement = figures.length ? 'number' : 'plain';
	return [
		{
			text,
			style: types.length ? 'teaser' : statement,
			types,
			controls: [ 'published' ],
		},
	];
}
