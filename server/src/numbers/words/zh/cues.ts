import type { Cues } from '../lexicon.ts';
import { phrases, wordList } from '../phrases.ts';

export const cues: Cues = {
	possibility: wordList(
		'或|可|恐|拟|料|有望|计划|预计|将|最|上限|封顶|限|面临|?'
	),
	comparison: wordList(
		'从|由|较|比|去年|上年|前年|上月|此前|原|之前|同期|则|而'
	),
	gap: wordList(
		'多|少|差|缺|剩|余|领先|落后|超出|超支|省|提前|延|缩短|优势|仍|便宜|贵|胜'
	),
	part: wordList( '其中|中|占|共|总' ),
	whole: wordList( '共|总|目标|全部' ),
	addition: wordList( '、|和|及|与|另|，|,|;|又|再|还|加|死|伤' ),
	each: wordList( '每|各|人均|单价' ),
	relativeYear: phrases( [
		[
			'今年|本年|年内|年底|年初|全年|今天|今日|日电|日讯|日消息|近日|日前',
			0,
		],
		[ '去年|上年', -1 ],
		[ '前年', -2 ],
		[ '明年|来年', 1 ],
		[ '后年', 2 ],
	] ),
	relativeDate: wordList(
		'本月|上月|下月|上个月|下个月|今天|今日|昨|明天|明日|本周|下周|上周|当月|即日|月底'
	),
	timeStep: phrases( [
		[ '前|来|过去', -1 ],
		[ '后|内|未来', 1 ],
	] ),
	age: wordList( '周年|诞辰|岁|享年' ),
	rate: wordList(
		'通胀|通膨|涨幅|跌幅|升幅|降幅|增幅|增速|增长率|成长率|年增率|cpi'
	),
	balance: phrases( [
		[ '盈利|获利|盈余|净赚|顺差|净流入|买超|净买入', 'profit' ],
		[ '亏损|净亏|亏|赤字|逆差|净流出|卖超|净卖出', 'loss' ],
	] ),
	neutral: wordList(
		'达到|达|为|是|了|的|将|已|有|共|实现|公司|去年|今年|同比|环比|累计|幅|约|超过|万元|亿元|元|人|个'
	),
	listed: wordList(
		'大|招|步|点|件事|事|个方法|种方法|个理由|个原因|个问题|个技巧|个细节|个关键|关键|原因|重点|亮点|看点|方法|技巧|问|类|种'
	),
	result: phrases( [
		[
			'战胜|击败|胜|力克|大胜|险胜|横扫|逆转|淘汰|打败|赢|击退|轻取',
			'won',
		],
		[ '不敌|负|输|惜败|败给|败于|告负|落败', 'lost' ],
	] ),
};
