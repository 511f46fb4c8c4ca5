/** Teasers that tell the news, and then ask what another clause of the article answers. */
import type { ForwardReference } from '../../../contract/shared.ts';
import type { Clause } from '../clause.ts';
import type { Wording } from '../drafting.ts';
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
	/** The question also makes sense of the thing alone, without its news. */
	suitsThing?: true;
}

const LAUNCH = /推出|发布|上架|上市|开[售卖]|发售|预[售约]|曝光|亮相|现身/;

const FOLLOW_UPS: Record< string, FollowUp > = {
	cause: {
		answer: /^(?:(?:这?主要是?|这?是)(?:因为|由于|得益于|受)|主?要?原因[是为系在]|受惠|主要受益于)|导火索是|^事件源于/,
		within: 1,
		words: {
			interrogative: '，原因何在？',
			'general-noun': '，原因揭晓',
			'definite-article': '背后的原因',
		},
	},
	price: {
		suitsThing: true,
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
		suitsThing: true,
		news: /(?:发布|印发|出台|公布|起草).*(?:《|意见|通知|方案|办法|规定|新规|条例|标准|措施|举措|政策)|》.*(?:施行|实施)/,
		answer: /要求|明确|提出|规定|聚焦|可以在|不得|应当/,
		within: 3,
		words: {
			interrogative: '，有哪些要点？',
			imperative: '，要点请查收',
			'location-adverb': '，要点都在这里',
		},
	},
	highlights: {
		suitsThing: true,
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
		suitsThing: true,
		news: /开[幕展馆播]|播出|上演|启[动幕]|举[行办]|亮相|召开/,
		answer: /(?:设[有置立计]|涵盖|聚焦|推出|举办|包括|围绕|邀请|吸引).*[、等余]|展[出示]|演绎|呈现|、.*(?:参[加展]|亮相)/,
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
		news: /罢工|冷空气|寒潮|[大山林]火|火[灾警]|脱轨|震|风(?!险)|雨|雪|天气|事故|故障|袭击|爆炸|枪击/,
		answer: /(?:导致|造成|摧毁).{6}|气温.*\d|(?:取消|停运|受影响).*\d|\d.*(?:取消|停运|受影响)/,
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
	amount: {
		answer: /(总投资|投资额|全长|总面积|总金额|总规模|票房|估值|[涨跌降增]幅|年利率|募资|交易金额)[为达约超近过高]*\d/,
		within: 1,
		words: { interrogative: '，$1多少？' },
	},
	benefit: {
		suitsThing: true,
		news: /投[运产用]|开通|通车|启用|建成|[开完竣]工|贯通|上线|成立|揭牌|落[地户成]|首[飞航]|并网|发射/,
		answer: /将|可|缩短|有助|提升|实现|用于/,
		within: 2,
		words: {
			interrogative: '，将带来什么？',
			demonstrative: '，将带来这些变化',
		},
	},
	measures: {
		news: /启动|部署|开展|推[进动]|加[强快大]|行动|整治|支持|保障|促进|应对|提升|护航|助力/,
		answer: /^.{0,12}(?:将|要)(?:继续|进一步|重点|持续)?(?:加[强快大]|推[动进]|完善|强化|深化|扩大|健全|开展|实施|采取|建立)|^.{0,12}(?:建立|组织|采取|加大|增加|依托)./,
		within: 3,
		words: {
			interrogative: '，具体怎么做？',
			demonstrative: '，将有这些举措',
		},
	},
	findings: {
		suitsThing: true,
		news: /[发公]布.*(?:数据|情况|报告|白皮书|蓝皮书|调查|指数|研究)/,
		answer: /\d(?:%|[万亿])/,
		within: 2,
		words: {
			interrogative: '，透露哪些信息？',
			demonstrative: '，这些数据值得关注',
		},
	},
	earnings: {
		suitsThing: true,
		news: /(?:[发公]布|披露).*(?:财报|业绩|[年季]报|年度报告|半年报)/,
		answer: /(?:营收|收入|利润|亏损|盈利).*\d/,
		within: 2,
		words: { interrogative: '，业绩如何？' },
	},
	visit: {
		news: /访问|抵达|出访|访[华港美台日]|考察|调研/,
		answer: /(?:将|[上下]午|先后).*(?:会见|会谈|出席|参观|举行|开展)|(?:开展|参观|走访).*、/,
		within: 2,
		words: { interrogative: '，有哪些安排？' },
	},
	casualties: {
		news: /[大山]火|火[灾警]|脱轨|地震|事故|袭击|空袭|爆炸|枪击|相撞|坠|车祸|冲突/,
		answer: /\d+[多余]?[人名].{0,4}(?:死|亡|伤|遇难|丧生|失[踪联])/,
		within: 2,
		words: { interrogative: '，伤亡情况如何？' },
	},
	ruling: {
		news: /^(?!.*(?:驳回|判[处刑囚]|维持)).*(?:案|被[控诉告]|受审|涉嫌|起诉|宣判)/,
		answer: /判处|被判|判刑|判囚|裁定/,
		within: 2,
		words: { interrogative: '，法院怎么判？' },
	},
	match: {
		news: /赛|对阵|迎战|强/,
		answer: /\d[:比]\d/,
		within: 2,
		words: { interrogative: '，战况如何？' },
	},
	indices: {
		news: /[美港欧日台a]股|股市|大盘/,
		answer: /指数?.*[升跌涨].*\d|收[市盘]?报\d/,
		within: 3,
		words: { interrogative: '，主要指数表现如何？' },
	},
	agreement: {
		news: /签[署订约]|达成/,
		answer: /^(?:双方|两国)将|^根据(?:协议|合同|备忘录)/,
		within: 2,
		words: { interrogative: '，将如何合作？' },
	},
	update: {
		suitsThing: true,
		news: /推送|更新|升级/,
		answer: /新增|带来|优化|修复|亮点|引入/,
		within: 3,
		words: {
			interrogative: '，有哪些新变化？',
			demonstrative: '，带来这些变化',
		},
	},
	change: {
		news: /调整|优化|修订|放宽|收紧|发布通[知告]|新政/,
		answer: /不再|调整为|改为|提高[到至]|[上下]调|取消|起.{0,6}执行|纳入/,
		within: 2,
		words: { interrogative: '，有何变化？' },
	},
	reaction: {
		news: /落地|降息|加息|回暖|走[高强弱低]|[大暴][涨跌]|反弹/,
		answer: /(?:上涨|下跌|突破|跌破|创).*(?:\d|新[高低])/,
		within: 1,
		words: { interrogative: '，最新行情如何？' },
	},
	discovery: {
		suitsThing: true,
		news: /研[发制]|发现|突破|攻克/,
		answer: /^.{0,10}(?:可以?|能够?|有望|揭示|证明|表现出)..../,
		within: 2,
		words: { interrogative: '，有何特别之处？' },
	},
	winners: {
		news: /颁奖|揭晓|闭幕|落幕|收官|评选/,
		answer: /荣获|获得?.{0,12}(?:奖|冠军)|夺[得冠]/,
		within: 3,
		words: { interrogative: '，奖项花落谁家？' },
	},
	investment: {
		news: /拟|签[署订约]|中标|收购|增[持资]|[回认]购/,
		answer: /(?:投资|金额|对价|作价|注册资本|资金).*\d[万亿]/,
		within: 1,
		words: { interrogative: '，涉及多少资金？' },
	},
	aftermath: {
		news: /发生|出现|被困|遇袭|起火|失联|泄[漏露]|混乱/,
		answer: /^(?:目前|截至目前|警方|当地).*(?:已|正|仍)|被逮?捕|获救|被救出/,
		within: 3,
		words: { interrogative: '，最新情况如何？' },
	},
	qualifications: {
		news: /任命|当选|出任|接任|履新/,
		answer: /曾任|曾担任|出生于|毕业于/,
		within: 3,
		words: { interrogative: '，有何来历？' },
	},
	profile: {
		suitsThing: true,
		news: /ipo|上市申请|融资|招股/,
		answer: /是一家|专注于|主营/,
		within: 3,
		words: { interrogative: '，什么来头？' },
	},
	upset: {
		news: /陷入|中断|宕机|瘫痪|崩溃|裁员|暴跌|停[产运摆]|叫停|被查|丢官|罕见|突[然发]|风波|不再担任/,
		answer: /因为|由于|原因|导致|引发|涉嫌|指控|源于|故障|据.{2,8}报[道导]/,
		within: 2,
		words: { interrogative: '，怎么回事？' },
	},
	next: {
		answer: /^(?:下一步|接下来)$/,
		within: 3,
		words: { interrogative: '，下一步怎么做？' },
	},
};

/** What was launched, issued or opened: the object of such a verb, or else the subject. */
function thingIn( { pieces }: Statement, { predicate }: Clause ): Wording {
	const verb = pieces.findIndex(
		( { key, place }, at ) =>
			place >= predicate &&
			pieces[ at + 1 ]?.key !== '的' &&
			/^(?:推出|[发公]布|印发|出台|举[行办]|启动|召开|上架|曝光)$/.test(
				key
			)
	);
	const object = pieces
		.slice( verb + 1 )
		.filter( ( { key } ) => key !== '了' );
	const thing =
		verb >= 0 && object.length
			? object
			: pieces.filter( ( { place } ) => place < predicate );
	return thing.map( ( { key } ) => key ).join( '' ).length >= 6 ? thing : [];
}

export function followUpsOf(
	{ clauses, clauseAt, tokens, roles }: Outline,
	story: Statement
): Tease[] {
	const told = clauseAt[ story.pieces.at( -1 )!.place ]!;
	const keys = story.pieces.map( ( { key } ) => key ).join( '' );
	const named = thingIn( story, told );
	const thing = /[Nnfu]/.test( roles[ named.at( -1 )?.place ?? -1 ] ?? '' )
		? named
		: [];
	return Object.entries( FOLLOW_UPS ).flatMap(
		( [ name, { news, answer, within, words, suitsThing } ] ) => {
			const clause = clauses.find( ( other ) => {
				const after =
					tokens[ other.from ]!.sentence -
					tokens[ told.from ]!.sentence;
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
			const [ , figure = '' ] = answer.exec( clause.text )!;
			const tease = (
				opening: Wording,
				ending: string,
				type: string,
				form: string
			): Tease => ( {
				pieces: [
					...opening,
					...ownWords( ending.replace( '$1', figure ) ),
				],
				type: type as ForwardReference,
				traits: [ form, name, `${ form } ${ type }` ],
				base: story,
				answer: clause.from,
			} );
			return [
				...Object.entries( words ).map( ( [ type, ending ] ) =>
					tease( story.pieces, ending, type, 'follow-up' )
				),
				...( suitsThing && thing.length
					? [
							tease(
								thing,
								words.interrogative!.slice( 1 ),
								'interrogative',
								'thing'
							),
					  ]
					: [] ),
			];
		}
	);
}
