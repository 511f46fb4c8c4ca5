import type { Language } from '../../src/contract/shared.ts';
import { newsSample, type Published } from '../samples.ts';

const SETS: Record< Language, Record< string, number > > = {
	en: { 'en-bbc': 15, 'en-numhg': 15, 'en-allsides': 10 },
	zh: {
		'zh-chinanews': 10,
		'zh-finna': 6,
		'zh-cctv': 5,
		'zh-ithome': 5,
		'zh-36kr': 4,
		'zh-hant-rthk': 5,
		'zh-hant-taiwan': 5,
	},
};

// Once their suggestions have been read, articles are no longer fresh: change this for the next blind reading.
const SHIFT = 0.83;

/** Forty development articles, spread over the outlets. None was read while the generators were tuned. */
export function freshArticles( data: string, lang: Language ): Published[] {
	return Object.entries( SETS[ lang ] ).flatMap( ( [ set, count ] ) =>
		newsSample( data, set, count, SHIFT )
	);
}
