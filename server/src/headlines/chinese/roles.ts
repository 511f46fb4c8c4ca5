/** What each word does in its clause, as one letter, so that a pattern can describe a stretch of words. */
import { endsClause } from './source.ts';
import type { Word } from './words.ts';

const SAYS =
	/^(?:始终|一致|普遍)?(?:表示|指出?|指控|批评|质疑|爆料|主张|提到|写道|说道?|[声宣坚]?称|认为|相信|透露|强调|介绍|显示|表明|警告|宣布|公告|报道|报导|通报|坦言|直言|重申|形容|补充|解释|发现|提出)$/;

/**
 * N name, n other noun, m modifier, f figure, u unit, t time, v verb, s verb of saying, a adverb,
 * p preposition, l place suffix, c connective, & and, d 的, e 了, r pronoun, q quotation mark, . end of clause.
 */
const BY_WORD: [ RegExp, string ][] = [
	[ /^[的之]$/, 'd' ],
	[ /^[了着过]$/, 'e' ],
	[ /^(?:、|和|及|以及|及其)$/, '&' ],
	[ /^[“”「」『』《》"']$/, 'q' ],
	[ /^(?:我国|越)$/, 'N' ],
	[ /^[中美俄乌日韩欧印英法德以巴伊警校院厂军]方$/, 'N' ],
	[ SAYS, 's' ],
	[
		/^(?:[今昨明当前][天日晚早]|近[日期年]|近年来|日前|目前|当前|现在|如今|最近|当地|北京时间|[上下中]午|晚[间上]?|凌晨|[本上下]?(?:周|星期)[一二三四五六日]?|[今去明全]年|[上下]半年|第?[一二三四]季度?|季度|期[内间]|当月|同期|届时|过去|未来|截至|截止|今年以来|以来)$/,
		't',
	],
	[
		/^(?:此外|另外|同时|不过|然而|其中|对此|为此|因此|所以|但是?|而且?|并且?|且|据悉|随后|另|事实上|值得一提的是|总体而言|[一二三四]是|当中|其后|进而|从而|亦即|像是|特别是|尤其是?|最终)$/,
		'c',
	],
	[
		/^(?:该.{0,3}|这.{0,2}|此[次项举前番案外类]?|本[次届项轮]|那.{0,2}|其|它们?|他们?|她们?|我们?|你们?|上述|双方|两[者人国]|对方|后者|前者|有关|相关|另一.*|其他|其余)$/,
		'r',
	],
	[
		/^(?:将会?|将于|已经?|正在?|还|也|又|亦|则|均|都|仍然?|共|累计|正式|进一步|再次?|会|可以?|能够?|[同环]比|按[年月季]|分别|不|未|没有?|拟|或|可能|有望|预计|主要|有效|一度|竟然?|便|却|很|好像|已有|积极|始终|依法|着力|重点|主动|成功|继续|持续|首次|全面|大幅|最高|至少|现已|即将|必须|应该?|要|需要?)$/,
		'a',
	],
	[ /^[已将][达获完于]./, 'v' ],
	[
		/^(?:主打|内置|曝光|印发|出台|地处|现身|位于|[使让令叫][得]?|[为是有达升跌涨增减降获占售超逾]|[升跌增][约至逾近]|突破|上涨|下跌|增长|下降|超过|来自|推出|开售|发布|启动|举行|开幕)$/,
		'v',
	],
	[
		/^(?:与|较|比|就|自|从|受|因|由|向|以|据|经|随[着著]|为了|由于|通过|透过|作为|针对|围绕)$/,
		'p',
	],
	[
		/^(?:收入|[进出]口|进出口|投资|消费|支出|销售|研究|调查|活动|盈利|服务|发展|建设|生产|贸易|融资|贷款|保险|教育|旅游|创新|管理|运输|制造|分析师?|代表|选举|比赛|展览|演习|合作|改革|游戏|系列)$/,
		'n',
	],
];

const BY_TAG: [ RegExp, string ][] = [
	[ /^(?:nr.*|ns|nt|nz|j|latin|title|term)$/, 'N' ],
	[ /^figure$/, 'f' ],
	[ /^(?:m|mq|q)$/, 'u' ],
	[ /^t/, 't' ],
	[ /^v[dg]?$/, 'v' ],
	[ /^(?:d|df|ad)$/, 'a' ],
	[ /^p$/, 'p' ],
	[ /^c$/, 'c' ],
	[ /^f$/, 'l' ],
	[ /^(?:a|ag|b|z|r)$/, 'm' ],
];

/** The role before a figure, the figure and the word after it. */
const DATE =
	/^.?(?:(?:19|20)\d\d财?年|\d\d?[月日季]|\d\d?:\d\d)|^t\d\d?[点时分号]/;
const DATE_UNIT =
	/^(?:[年月日号时点分季]|个|[年月][初中底末份]|[日时点][起许前晚至到]|财年|年度|时间)$/;

const OF_TIME =
	/[年月日天时午晚夜晨早周季期前后今昨明末初底代旬刻来近现过点截当]/;

function roleOf( token: Word, before: string, next?: Word ): string {
	if ( endsClause( token ) ) {
		return '.';
	}
	const { key, tag } = token;
	const dated = `${ before }${ key }${ next?.key }`;
	const isDate = tag === 'figure' && DATE.test( dated );
	const isRange =
		before === 't' &&
		/^[至到-]$/.test( key ) &&
		/^\d\d?$/.test( next?.key ?? '' );
	if ( isDate || isRange || ( before === 't' && DATE_UNIT.test( key ) ) ) {
		return 't';
	}
	if ( key === '周' && next?.tag.startsWith( 'nr' ) ) {
		return 'N';
	}
	// 中 as in 中美.
	if (
		key === '中' &&
		next?.key.length === 1 &&
		! /[Nnu]/.test( before || '.' )
	) {
		return 'N';
	}
	const role =
		BY_WORD.find( ( [ word ] ) => word.test( key ) )?.[ 1 ] ??
		BY_TAG.find( ( [ tags ] ) => tags.test( tag ) )?.[ 1 ] ??
		'n';
	// The dictionary takes 冬奥, 春秋 and 暂停 for times.
	if ( role === 't' && tag.startsWith( 't' ) && ! OF_TIME.test( key ) ) {
		return key.startsWith( '暂' ) ? 'v' : 'n';
	}
	if ( before === 'f' && key.length === 1 && ! /[&dc]/.test( role ) ) {
		return 'u';
	}
	if ( next?.key === '了' && /[nm]/.test( role ) ) {
		return 'v';
	}
	// In 发布的数据 and 的报道, a verb is not the clause's own.
	const isNominal =
		/[vs]/.test( role ) && ( before === 'd' || next?.key === '的' );
	return isNominal ? 'm' : role;
}

export function rolesOf( tokens: Word[] ): string {
	return tokens.reduce(
		( roles, token, place ) =>
			roles + roleOf( token, roles.slice( -1 ), tokens[ place + 1 ] ),
		''
	);
}
