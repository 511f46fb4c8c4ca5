import type { Published } from '../../../eval/samples.ts';
import type { Story } from '../../../src/check/story.ts';
import type { Reading } from '../../../src/headlines/english/reading.ts';
import {
	publishedModel,
	type Model,
} from '../../../src/training/examples/targets-en.ts';
import { sentenceCase, type Capitals } from './sentence-case.ts';

/** The published headline, if what was read bears it out. */
export function publishedModels(
	{ headline, body }: Published,
	story: Story,
	reading: Reading,
	capitals: Capitals
): Model[] {
	const text = sentenceCase( headline.trim(), body, capitals );
	const model = publishedModel( text, story, reading );
	return model && text.length <= 85 ? [ model ] : [];
}
