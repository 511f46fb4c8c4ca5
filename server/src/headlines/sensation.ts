import type { Language } from '../contract/shared.ts';
import { chancesOf } from './classifier.ts';
import type { StyleModels } from './style-models.ts';
import { phrasesOf, tokensOf } from './wording.ts';

export function sensationFeatures( headline: string ): string[] {
	return phrasesOf( tokensOf( headline ), [ 1, 2 ] );
}

/** From 0, for a plain summary, to 1, for a headline written to excite. */
export function sensationOf(
	headline: string,
	lang: Language,
	{ sensationalism }: Pick< StyleModels, 'sensationalism' >
): number {
	return chancesOf( sensationFeatures( headline ), sensationalism[ lang ] )
		.sensational;
}
