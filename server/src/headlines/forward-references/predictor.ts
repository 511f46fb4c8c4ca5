import type { ForwardReference, Language } from '../../contract/shared.ts';
import { chancesOf } from '../classifier.ts';
import type { StyleModels } from '../style-models.ts';
import { framesOf, phrasesOf, tokensOf } from '../wording.ts';
import { forwardReferencesOf } from './index.ts';

export function predictorFeatures(
	headline: string,
	lang: Language
): string[] {
	const tokens = tokensOf( headline );
	return [
		...phrasesOf( tokens, [ 1, 2, 3 ] ),
		...( lang === 'en' ? framesOf( tokens ) : [] ),
		...forwardReferencesOf( headline, lang ).map(
			( type ) => `rule:${ type }`
		),
	];
}

/** The chance that a headline, or the start of one, uses each type of forward reference. */
export function typeChancesOf(
	headline: string,
	lang: Language,
	{ predictor }: Pick< StyleModels, 'predictor' >
): Record< ForwardReference, number > {
	return chancesOf( predictorFeatures( headline, lang ), predictor[ lang ] );
}
