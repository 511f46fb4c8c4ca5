/** Headlines that are sensational and headlines that are not, by source. */
import type { Language } from '../../../src/contract/shared.ts';
import { DATA, rowsOf } from '../pairs.ts';
import { readLabelled } from './labels.ts';
import { headlinesOf, soberHeadlines, someOf } from './published.ts';
import { readStories } from './stories.ts';

export interface Source {
	headlines: string[];
	sensational: boolean;
	weight: number;
}

function bait( lang: Language, label: 0 | 1 ): string[] {
	return someOf(
		rowsOf< { headline: string; clickbait: number } >(
			`appeal/${ lang }-clickbait`
		)
			.filter( ( { clickbait } ) => clickbait === label )
			.map( ( { headline } ) => headline ),
		2_000
	);
}

/** Outlets that run both kinds. */
const MIXED_SETS = {
	en: [ 'en-allsides' ],
	zh: [ 'zh-36kr', 'zh-hant-taiwan', 'zh-chinanews' ],
};

/** Most lose the mark that chose them, or it would be all that was learned. */
function exclamations( headlines: string[] ): string[] {
	return headlines
		.filter( ( headline ) => /[!！]/.test( headline ) )
		.map( ( headline, i ) =>
			i % 4
				? headline.replace( /[!！]+$/, '' ).replace( /[!！]+/g, '，' )
				: headline
		);
}

export function sensationSources( lang: Language ): Source[] {
	const labelled = readLabelled( DATA, lang, 'train' );
	const mixed = MIXED_SETS[ lang ].flatMap( ( set ) =>
		headlinesOf( `news/${ set }.train` )
	);
	const excited =
		lang === 'en'
			? someOf( headlinesOf( 'appeal/upworthy-tests.train' ), 3_000 )
			: exclamations( mixed );
	const generated = readStories( lang )
		.filter( ( { heldOut } ) => ! heldOut )
		.flatMap( ( { plain } ) => plain );
	return [
		{ headlines: excited, sensational: true, weight: 1 },
		{ headlines: bait( lang, 1 ), sensational: true, weight: 0.5 },
		{ headlines: generated, sensational: false, weight: 0.5 },
		// Without published negatives, "a person wrote it" would pass for "sensational".
		{ headlines: bait( lang, 0 ), sensational: false, weight: 0.5 },
		{
			headlines: soberHeadlines( lang, 500 ),
			sensational: false,
			weight: 0.5,
		},
		{
			headlines: someOf(
				mixed.filter( ( headline ) => ! /[!！]/.test( headline ) ),
				3_000
			),
			sensational: false,
			weight: 0.5,
		},
		// These alone have both labels within one outlet.
		...[ true, false ].map( ( sensational ) => ( {
			headlines: labelled
				.filter( ( row ) => row.sensational === sensational )
				.map( ( { headline } ) => headline ),
			sensational,
			weight: 3,
		} ) ),
	];
}
