import type { Language } from '../../../src/contract/shared.ts';
import { forwardReferencesOf } from '../../../src/headlines/forward-references/index.ts';
import { sample } from '../../../src/training/examples/chance.ts';
import { rowsOf } from '../pairs.ts';

const SOBER_SETS = {
	en: [ 'en-bbc', 'en-numhg' ],
	zh: [ 'zh-cctv', 'zh-finna', 'zh-hant-rthk' ],
};

export function someOf( headlines: string[], count: number ): string[] {
	return sample( [ ...new Set( headlines ) ], count, String );
}

export function headlinesOf( set: string ): string[] {
	return rowsOf< { headline: string } >( set ).map(
		( { headline } ) => headline
	);
}

/** From outlets that seldom tease, and with no forward reference that the rules know. */
export function soberHeadlines( lang: Language, each: number ): string[] {
	return SOBER_SETS[ lang ].flatMap( ( set ) =>
		someOf(
			headlinesOf( `news/${ set }.train` ).filter(
				( headline ) => ! forwardReferencesOf( headline, lang ).length
			),
			each
		)
	);
}
