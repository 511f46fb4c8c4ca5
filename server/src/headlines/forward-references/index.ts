import {
	forwardReference,
	type ForwardReference,
	type Language,
} from '../../contract/shared.ts';
import { chinese } from './chinese.ts';
import { english } from './english.ts';

const RULES = { en: english, zh: chinese };

/** The ways in which a headline points at something that only the article gives. */
export function forwardReferencesOf(
	headline: string,
	lang: Language
): ForwardReference[] {
	return forwardReference.options.filter( ( type ) =>
		RULES[ lang ][ type ].some( ( rule ) => rule.test( headline.trim() ) )
	);
}
