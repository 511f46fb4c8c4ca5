/** Teasers that tell the news, and then ask what another clause of the article answers. */
import type { ForwardReference } from '../../../contract/shared.ts';
import type { Outline } from '../outline.ts';
import type { Statement } from '../statements.ts';
import { ownWords, type Tease } from './tease.ts';

interface FollowUp {
	/** The news that it suits. */
	news?: RegExp;
	/** A clause that answers it. Its first group goes in place of the `$1` of the words. */
	answer: RegExp;
	/** How many sentences after the news the answer may come. */
	within: number;
	words: Partial< Record< ForwardReference, string > >;
}

const LAUNCH = /推出|发布|上架|上市|开[售卖]|发售|预[售约]|曝光|亮相|现身/;

const FOLLOW_UPS: Record< string, FollowUp > = {
	cause: {
		answer: /^(?:(?:这?主要是?|这?是)(?:因为|由于|得益于|受)|主?要?原因[是为系在]|受惠)/,
		within: 1,
		words: {
			interrogative: '，原因何在？',
			'general-noun': '，原因揭晓',
			'definite-article': '背后的原因',
		},
	},
	price: {
		news: LAUNCH,
		answer: /(售价|定价|首发价|到手价)[为仅]?\d/,
		within: 3,
		words: { interrogative: '，$1多少？', ellipsis: '，$1……' },
	},
	meaning: {
		answer: /^(?:这|此举)?(?:标志着|意味着|填补了|将使|将?有助于)/,
		within: 2,
		words: { interrogative: '，意味着什么？', ellipsis: '，这意味着……' },
	},
	date: {
		answer: /(?:预计|有望|将|计划)[于在]?(?:[\d年月日初中底末内]{2,}|[今明]年).{0,6}?(交付|通车|上市|投产|完工|建成|开售|发售|生效|实施|施行)/,
		within: 3,
		words: { interrogative: '，何时$1？' },
	},
	talks: {
		news: /会见|会谈|会晤|会面|通电?话|座谈|磋商/,
		answer: /(?:表示|指出|强调|说)$|交换.?意见/,
		within: 2,
		words: {
			interrogative: '，谈了什么？',
			demonstrative: '，谈到这些话题',
		},
	},
	points: {
		news: /(?:发布|印发|出台|公布).*(?:《|意见|通知|方案|办法|规定|新规|条例|标准|措施|举措|政策)/,
		answer: /(?:要求|明确|提出|规定)/,
		within: 3,
		words: {
			interrogative: '，有哪些要点？',
			imperative: '，要点请查收',
			'location-adverb': '，要点都在这里',
		},
	},
	highlights: {
		news: LAUNCH,
		answer: /^.{0,12}(?:搭载|配备|内置|采用|支持)/,
		within: 3,
		words: {
			interrogative: '，有哪些亮点？',
			demonstrative: '，带来这些亮点',
			imperative: '，亮点一文看懂',
		},
	},
	sights: {
		news: /开[幕展馆]|启[动幕]|举[行办]|亮相|召开/,
		answer: /(?:展出|展示|设有|设[置立计]|涵盖|聚焦|推出|举办|包括).*[、等]/,
		within: 3,
		words: {
			interrogative: '，有哪些看点？',
			demonstrative: '，有这些看点',
			'location-adverb': '，看点都在这里',
		},
	},
	aim: {
		answer: /^(?:此举)?(?:旨在|目的是|为了|为(?:进一步)?(?:满足|促进|推动|加强|应对|缓解|保障|规范|防止))/,
		within: 0,
		words: { interrogative: '，目的何在？' },
	},
	impact: {
		news: /罢工|[大山林]火|火[灾警]|脱轨|震|风|雨|雪|天气|事故|故障|袭击|爆炸|枪击/,
		answer: /(?:导致|造成).{6}|(?:取消|停运|受影响).*\d|\d.*(?:取消|停运|受影响)/,
		within: 3,
		words: { interrogative: '，影响有多大？' },
	},
	grounds: {
		news: /判|罚|捕|诉|谴责|调查|警告|取消|暂停|下架|辞|退出/,
		answer: /^因(?![此应])|^(?:鉴于|由于|以.+为由)/,
		within: 0,
		words: { interrogative: '，原因何在？', 'general-noun': '，原因揭晓' },
	},
	scope: {
		news: /[发公]布|推出|出台|印发|曝光|启动|签署|建立/,
		answer: /(?:包括|涵盖|涉及|覆盖|围绕).*、/,
		within: 2,
		words: {
			interrogative: '，涉及哪些方面？',
			demonstrative: '，涉及这些方面',
		},
	},
	next: {
		answer: /^(?:下一步|接下来)$/,
		within: 3,
		words: { interrogative: '，下一步怎么做？' },
	},
};

export function followUpsOf(
	{ clauses, clauseAt, tokens }: Outline,
	story: Statement
): Tease[] {
	const told = clauseAt[ story.pieces.at( -1 )!.place ]!;
	const keys = story.pieces.map( ( { key } ) => key ).join( '' );
	return Object.entries( FOLLOW_UPS ).flatMap( ( [ name, { news, answer, within, words } ] ) => {
		const clause = clauses.find( ( other ) => {
			const after =
				tokens[ other.from ]!.sentence - tokens[ told.from ]!.sentence;
			return (
				other !== told &&
				other.kind !== 'unclaimed' &&
				after >= 0 &&
				after <= within &&
				answer.test( other.text )
			);
		} );
		if ( ! clause || ( news && ! news.test( keys ) ) ) {
			return [];
		}
		const [ , named = '' ] = answer.exec( clause.text )!;
		return Object.entries( words ).map( ( [ type, ending ] ) => ( {
			pieces: [ ...story.pieces, ...ownWords( ending.replace( '$1', named ) ) ],
			type: type as ForwardReference,
			traits: [ 'follow-up', name, `follow-up ${ type }` ],
			base: story,
			answer: clause.from,
		} ) );
	} );
}
