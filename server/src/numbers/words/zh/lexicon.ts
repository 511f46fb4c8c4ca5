import type { Lexicon } from '../lexicon.ts';
import { phrases, wordList } from '../phrases.ts';
import { cues } from './cues.ts';
import { idioms, naming } from './idioms.ts';
import { unitsAfter, unitsBefore } from './units.ts';

export const chinese: Lexicon = {
	idioms,
	naming,
	unitsBefore,
	unitsAfter,
	hedgesBefore: phrases( [
		[ '约|大约|约为|约有|约合|大概|估计|约达', 'about' ],
		[
			'超|超过|逾|破|突破|至少|最少|不少于|不低于|高于|大于|多于|过|冲破|升破|站上|升穿|超出',
			'over',
		],
		[ '不足|不到|不满|未满|低于|少于|小于|跌破|失守|跌穿|未达', 'under' ],
		[ '近|将近|接近|逼近|直逼|快', 'nearly' ],
		[
			'最高|最多|至多|不超|不超过|不高于|不多于|最高可达|最高达|最多可|上限|上限为|最长|最重',
			'ceiling',
		],
	] ),
	hedgesAfter: phrases( [
		[ '以上|及以上|+|有余|出头', 'over' ],
		[ '左右|上下', 'about' ],
		[ '以下|以内', 'under' ],
	] ),
	negatives: wordList( '零下|负' ),
	periodsBefore: phrases( [
		[ '每小时|时薪', 'hour' ],
		[ '每天|每日|日均|日薪|单日|日产', 'day' ],
		[ '每周|每星期|周薪', 'week' ],
		[
			'每月|每个月|月均|月薪|月租|月入|月费|月产|月增|月减|环比|按月|较上月|比上月',
			'month',
		],
		[ '每季|每季度|季增|季减|按季', 'quarter' ],
		[
			'每年|年均|年薪|年租|年费|年产|年增|年减|同比|按年|较去年同期|比去年同期|较上年同期|比上年同期',
			'year',
		],
	] ),
	periodsAfter: phrases( [
		[ '/小时|/时', 'hour' ],
		[ '/天|/日', 'day' ],
		[ '/周', 'week' ],
		[ '/月', 'month' ],
		[ '/年', 'year' ],
	] ),
	movements: phrases( [
		[
			'增|增长|增加|涨|上涨|升|上升|提高|提升|上调|调高|调升|成长|攀升|走高|加息|扬|飙|增幅|涨幅|升幅|高开|增持|升值',
			'up',
		],
		[
			'减|减少|降|下降|跌|下跌|下滑|降低|下调|调低|调降|回落|萎缩|缩水|衰退|走低|挫|降幅|跌幅|减幅|低开|减持|贬|贬值|负增长|降价|缩减',
			'down',
		],
	] ),
	movementsAfter: phrases( [
		[ '的增长|的涨幅|的增幅', 'up' ],
		[ '的下降|的跌幅|的降幅', 'down' ],
	] ),
	roles: phrases( [
		[
			'从|由|原价|原为|原来的|此前的|此前为|去年的|前年的|上年的|同期的|同期为|上月的|前值|前值为',
			'start',
		],
		[ '了', 'change' ],
		[ '至|到|报|收报|来到', 'level' ],
	] ),
	outcomes: phrases( [
		[ '死|亡|死亡|遇难|丧生|罹难|身亡|丧命|死者|不治|殉职|牺牲', 'dead' ],
		[ '伤|受伤|重伤|轻伤|伤者|轻重伤', 'injured' ],
		[ '死伤|伤亡', 'casualty' ],
		[ '失踪|失联|下落不明', 'missing' ],
		[ '获救|救出|生还|救起', 'rescued' ],
		[ '疏散|撤离|转移安置|无家可归', 'displaced' ],
		[ '被捕|逮捕|拘捕|抓获|落网|刑拘|被拘', 'arrested' ],
		[ '确诊|感染|染疫', 'ill' ],
	] ),
	people: wordList( '人|名|位|人次|男|女|童|学生|居民|员工|游客|旅客|用户' ),
	counted: /( ?(?:(?![的和及与或在为是将已并其至到等])\p{sc=Han}){1,5})/uy,
	plural: / ?[人名个家户辆例件台次张位架款项条场只种艘座所]/y,
	rangeLink: /^ ?(?:[-~—〜]{1,2}|至|到) ?$/,
	reach: 10,
	cues,
};
