import { readFileSync } from 'node:fs';

export interface Sample {
	slug: string;
	title: string;
	lang: 'en' | 'zh';
}

/** Every place, firm and person in them is invented. The first is the one that the demo opens. */
const SAMPLES: Sample[] = [
	{
		slug: 'harborview-libraries',
		title: 'Harborview to close 14 libraries',
		lang: 'en',
	},
	{
		slug: 'norvane-recall',
		title: 'Norvane recalls 421,000 cars over battery fault',
		lang: 'en',
	},
	{
		slug: 'chinese-simplified',
		title: '澜溪市将投入12亿元改造86个老旧小区',
		lang: 'zh',
	},
	{
		slug: 'chinese-traditional',
		title: '青嶼渡輪明年票價調漲25% 每日增開8班',
		lang: 'zh',
	},
];

export function readSamples(): ( Sample & { content: string } )[] {
	return SAMPLES.map( ( sample ) => ( {
		...sample,
		content: readFileSync(
			new URL( `${ sample.slug }.html`, import.meta.url ),
			'utf8'
		).trim(),
	} ) );
}
