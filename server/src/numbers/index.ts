import type { Language } from '../contract/shared.ts';
import { isStated } from './claim-key.ts';
import type { Quantity } from './quantity.ts';
import { readPassage } from './read/passage.ts';

export { readArticle, type Article } from './article.ts';
export { checkBody } from './check-body.ts';
export { checkNumbers } from './check-numbers.ts';
export { valueProcessModel, type ValueProcessModel } from './model/schema.ts';
export type { Quantity } from './quantity.ts';

/** The figures that a text states, in order. Names (Covid-19) and idioms ("no one") are left out. */
export function readQuantities( text: string, lang: Language ): Quantity[] {
	return readPassage( text, lang ).quantities.filter( isStated );
}
