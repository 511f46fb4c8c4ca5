import type { Reason } from '../../contract/faithfulness.ts';
import type { Language } from '../../contract/shared.ts';
import { textOf, type Passages } from '../evidence.ts';
import { reasonOf, withoutOverlaps } from '../reason.ts';
import { nearMissesInChinese } from './chinese.ts';
import { nearMissesInEnglish } from './english.ts';

/** Names spelled almost like one in the article, each with its fix. */
export function misspelledNames(
	headline: string,
	passages: Passages,
	lang: Language
): Reason[] {
	const text = textOf( passages );
	const reasons = [
		// A Chinese headline can hold a name in Latin letters.
		...nearMissesInEnglish( headline, text ),
		...( lang === 'zh' ? nearMissesInChinese( headline, text ) : [] ),
	].map( ( { name, ...span } ) => ( {
		...reasonOf(
			headline,
			span,
			[ 'name_misspelled', name ],
			passages.all
				.filter( ( passage ) => passage.text.includes( name ) )
				.slice( 0, 1 )
		),
		fix: /^\p{Lu}+$/u.test( headline.slice( span.start, span.end ) )
			? name.toUpperCase()
			: name,
	} ) );
	return withoutOverlaps( reasons );
}
