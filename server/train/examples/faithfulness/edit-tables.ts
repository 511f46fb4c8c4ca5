import type { Language } from '../../../src/contract/shared.ts';
import type { Fault } from '../../../src/runtime/models.ts';

/** Words to find, and what to put for them: first to break the headline, then to keep it true. */
type Edit = [ words: string, breaking: string, keeping: string ];

function table( text: string ): Edit[] {
	return text
		.trim()
		.split( /\s*[;\n]\s*/ )
		.map( ( row ) => row.split( '/' ) as Edit );
}

export const EDITS: Record< Language, Partial< Record< Fault, Edit[] > > > = {
	en: {
		negated: table( `
			rises/falls/climbs; rise/fall/climb; falls/rises/drops; fall/rise/drop; drops/jumps/falls
			soars/slumps/surges; jumps/drops/leaps; slumps/soars/tumbles; cuts/raises/trims; cut/raise/reduce
			raises/cuts/lifts; boosts/hurts/lifts; boost/blow/lift; wins/fails to win/secures; win/lose/take
			loses/keeps/fails to keep; beats/loses to/defeats; beat/lose to/defeat; backs/opposes/supports
			rejects/accepts/does not accept; denies/admits/rejects; admits/denies/concedes; approves/rejects/clears
			bans/allows/outlaws; gets/does not get/receives; finds/fails to find/discovers; quits/keeps/leaves
			fails/manages/is unable; ends/extends/finishes; opens/closes/begins; launches/scraps/unveils
			agrees/refuses/consents; refuses/agrees/declines; faces/avoids/is facing; makes/does not make/has made
			takes/does not take/has taken; hits/misses/has hit; sues/will not sue/is suing; dies/survives/has died
			dead/unhurt/killed; killed/rescued/dead; kills/spares/has killed; arrested/cleared/held
			found/not found/discovered; guilty/not guilty/found guilty; worst/best/poorest; best/worst/finest
			biggest/smallest/largest; highest/lowest/greatest; more/less/additional; fewer/more/less
			high/low/peak; low/high/trough; strong/weak/robust; first/last/1st; praise/attack/applaud
			attacks/praises/slams; warns/reassures/cautions; urges/forbids/presses; calls for/rules out/demands
			will/will not/is to; set to/not to/poised to; won't/will/will not; can't/can/cannot; is not/is/isn't
			before/after/ahead of; after/before/following; against/for/opposing; buys/sells/acquires
			sells/buys/offloads; buy/sell/acquire; returns/will not return/comes back; delays/speeds up/puts off` ),
		'may-as-will': table( `
			may/will/could; could/will/may; might/will/could; likely/certainly/probably; mulls/approves/weighs
			eyes/secures/considers; considers/approves/mulls; seeks/wins/wants; wants/gets/seeks
			feared/confirmed/thought; hopes to/is certain to/aims to; possible/confirmed/potential` ),
		'allegation-as-fact': table( `
			accused of/guilty of/facing claims of; charged with/convicted of/accused of; charged in/convicted in/accused in
			allegedly/admits he/reportedly; alleged/convicted/accused; suspect/culprit/suspected culprit
			suspected/proven/alleged; arrested/convicted/detained; charged/jailed/accused; claims/proves/says` ),
		'rumour-as-fact': table( `
			reportedly/officially/said to have; report:/confirmed:/reports:; sources:/official:/report:` ),
		'correlation-as-cause': table( `
			linked to/causes/tied to; tied to/causes/linked to; amid/because of/during` ),
		overgeneralised: table( `
			some/all/certain; many/all/lots of; most/all/majority of; few/no/not many; often/always/frequently` ),
	},
	zh: {
		negated: table( `
			上涨/下跌/走高; 下跌/上涨/走低; 增长/下降/增加; 下降/增长/回落; 增加/减少/增多; 减少/增加/缩减
			上调/下调/调高; 下调/上调/调低; 收涨/收跌/收高; 收跌/收涨/收低; 大涨/大跌/劲升; 新高/新低/高点
			增持/减持/加仓; 减持/增持/减仓; 盈利/亏损/获利; 亏损/盈利/出现亏损; 恢复/暂停/重启; 暂停/恢复/暂时停止
			通过/否决/表决通过; 批准/驳回/核准; 同意/拒绝/准许; 支持/反对/力挺; 反对/支持/不赞成; 否认/承认/不承认
			完成/未能完成/已完成; 成功/未能/顺利; 启动/叫停/开启; 发布/撤回/公布; 推出/取消/发布; 成立/解散/设立
			获得/未获/取得; 达成/未达成/谈成; 加快/放缓/提速; 加强/放松/强化; 扩大/缩小/拓展; 提高/降低/提升
			取消/保留/不再保留; 继续/不再/持续; 不会/将会/不至于; 尚未/已经/还没有; 没有/已有/并无; 将/不会/将会; 已/尚未/已经
			上升/下跌/走高; 增長/下降/增加; 減少/增加/縮減; 恢復/暫停/重啟; 暫停/恢復/暫時停止; 通過/否決/表決通過
			反對/支持/不贊成; 否認/承認/不承認; 繼續/不再/持續; 將/不會/將會; 被捕/獲釋/落網; 高開/低開/開高; 低開/高開/開低` ),
		'may-as-will': table( `
			或将/确定将/可能将; 可能/必将/或许会; 有望/必定/可望; 拟/已/计划; 计划/已经/打算; 考虑/决定/研究
			或將/確定將/可能將; 擬/已/計劃; 考慮/決定/研究; 恐/必定/可能` ),
		'allegation-as-fact': table( `
			涉嫌/被认定/被指; 疑似/证实/疑为; 被控/被判/遭控; 被指/承认/被质疑` ),
		'rumour-as-fact': table( `
			消息称/官方确认/据称; 据悉/官宣/据传; 网传/官方证实/传闻称` ),
		overgeneralised: table( `
			部分/所有/一些; 多地/全国各地/多个地区; 多数/全部/大多; 多家/所有/数家; 多名/全部/數名; 一些/所有/部分` ),
	},
};

/** Chinese has no capitals to find a name by, so actors are swapped within these groups. */
export const CHINESE_ACTORS = {
	simplified: [
		'北京 上海 广东 浙江 江苏 河南 四川 山东 湖北 海南 广西 天津 深圳 重庆 云南 陕西 福建',
		'美国 英国 法国 德国 日本 韩国 印度 俄罗斯 澳大利亚 加拿大 意大利 巴西 伊朗',
		'央行 证监会 银保监会 工信部 财政部 商务部 外交部 发改委 国务院 教育部 统计局 卫健委',
		'华为 小米 苹果 腾讯 阿里 京东 百度 特斯拉 微软 三星 比亚迪 谷歌',
	],
	traditional: [
		'美國 英國 法國 德國 日本 南韓 印度 俄羅斯 澳洲 以色列',
		'警方 法院 立法會 消防 海關',
	],
};
