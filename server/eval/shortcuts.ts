import { join } from 'node:path';
import { rankers, type Ranker } from '../src/headlines/ranker.ts';
import { MODELS_FOLDER, readModelFile } from '../src/runtime/store/recipe.ts';
import { termsOf, wordsOf } from '../src/text/terms.ts';

type Bag = 'headline' | 'pair';

// The words by which a fact check gives its verdict away.
const DEBUNKING =
	/谣言|謠言|辟谣|闢謠|流言|不实|不實|假的|误传|传言|网传|并非|并不|没有证据|属实|确实|\b(?:rumou?rs?|hoax|false|untrue|denie[ds]|alleg\w+|unconfirmed)\b/gi;

/** What a model that cannot read would go by: the headline's words, debunking words, and word overlap. */
export function bagsOf(
	headline: string,
	body: string
): Record< Bag, string[] > {
	const words = [ ...new Set( [ '#', ...wordsOf( headline ) ] ) ];
	const told = new Set( termsOf( body ) );
	const terms = termsOf( headline );
	const shared = terms.filter( ( term ) => told.has( term ) ).length;
	const tenths = Math.round( ( 10 * shared ) / Math.max( 1, terms.length ) );
	return {
		headline: words,
		pair: [
			...words,
			...new Set(
				body
					.match( DEBUNKING )
					?.map( ( word ) => `body ${ word.toLowerCase() }` )
			),
			...Array.from( { length: tenths }, ( _, n ) => `overlap ${ n }` ),
		],
	};
}

/** The bag-of-words models that server/train/shortcuts.py fitted to the judge's own examples. */
export function readShortcuts(): Record< Bag, Ranker > {
	return readModelFile(
		join( MODELS_FOLDER, 'faithfulness' ),
		'shortcuts.json',
		rankers( 'headline', 'pair' )
	);
}
