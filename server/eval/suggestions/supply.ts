/** Whether an editor gets enough to choose from. */
import { check } from '../../src/check/check.ts';
import type { Engine } from '../../src/check/engine.ts';
import type { Language } from '../../src/contract/shared.ts';
import { suggest } from '../../src/headlines/suggest.ts';
import { containment } from '../../src/text/likeness.ts';
import { share } from '../intervals.ts';
import { freshArticles } from './fresh.ts';

export async function evaluateSupply(
	data: string,
	lang: Language,
	engine: Engine
): Promise< Record< string, string > > {
	const three: boolean[] = [];
	const five: boolean[] = [];
	const teased: boolean[] = [];
	const wrong: boolean[] = [];
	for ( const { body } of freshArticles( data, lang ) ) {
		const { suggestions } = await suggest( { body, count: 5 }, engine );
		const { suggestions: teasers } = await suggest(
			{ body, count: 1, styles: [ 'teaser' ] },
			engine
		);
		const distinct = suggestions.filter( ( one, i ) =>
			suggestions
				.slice( 0, i )
				.every(
					( { headline } ) =>
						containment( headline, one.headline ) <= 0.7
				)
		);
		three.push( distinct.length >= 3 );
		five.push( distinct.length === 5 );
		teased.push( teasers.length > 0 );
		for ( const { headline } of [ ...suggestions, ...teasers ] ) {
			const { verdict } = await check(
				{ headline, body, only: 'numbers' },
				engine
			);
			wrong.push( verdict === 'flagged' );
		}
	}
	return {
		'Three or more that differ (target 90%)': share( three ),
		'All five': share( five ),
		'A teaser when asked for one (target 80%)': share( teased ),
		'Suggestions with an unsupported number (target none)': share( wrong ),
	};
}
