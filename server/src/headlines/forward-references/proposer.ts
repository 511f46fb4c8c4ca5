import type { ForwardReference, Language } from '../../contract/shared.ts';
import { chancesOf } from '../classifier.ts';
import type { StyleModels } from '../style-models.ts';
import { phrasesOf, tokensOf } from '../wording.ts';

export function proposerFeatures( plainHeadline: string ): string[] {
	return phrasesOf( tokensOf( plainHeadline ), [ 1, 2 ] );
}

/** The chance that a teaser for the same story would use each type of forward reference. */
export function proposeTypes(
	plainHeadline: string,
	lang: Language,
	{ proposer }: Pick< StyleModels, 'proposer' >
): Record< ForwardReference, number > {
	return chancesOf( proposerFeatures( plainHeadline ), proposer[ lang ] );
}
