import type { ForwardReference } from '../../contract/shared.ts';

/** 为 also ends other words, and 何 is also a surname. */
const CHINESE_WHY =
	'(?<![认認因成作称稱以])[为為](?:何(?![某姓])|什[么麼]|啥)|[缘緣]何';

export const chinese: Record< ForwardReference, RegExp[] > = {
	demonstrative: [ /[这這](?![周週里裡裏儿兒次]|[个個]?(?:月|星期))/ ],
	'personal-pronoun': [ /^[他她](?![国國乡鄉])/ ],
	'definite-article': [ /背[后後]的/, /^那[个個位些场場]/ ],
	ellipsis: [ /(?:…|\.{3})\s*$/ ],
	imperative: [
		/(?:^|[\s，！？：])(?:快看|速看|快来|快來|[请請]?注意[！!了]|小心|当心|當心|收藏|别再|別再|千万别|千萬別)/,
		/一文[看读讀]懂|必看|[请請]查收/,
	],
	interrogative: [
		/[?？]\s*$/,
		new RegExp( CHINESE_WHY ),
		/(?<![无無不][论論管].{0,6})(?:如何|(?<!不)怎[么麼样樣]|哪些|哪[里裡]|有多[少大])/,
	],
	'general-noun': [
		/(?:[一两兩三四五六七八九十几幾]|\d)[个個件点點大种種](?:事|原因|秘密|真相|细节|細節|理由|方法|误区|誤區|看[点點])|真相是|秘[诀訣]|原因(?:竟|曝光|揭[晓曉])/,
	],
	'location-adverb': [ /[这這][里裡裏儿兒]/, /在此$/ ],
};
