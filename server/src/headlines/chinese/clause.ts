/** One clause by itself: where its subject and predicate are, and whether it claims anything. */
import type { Ranker } from '../ranker.ts';
import { openingOf, predicateOf } from './predicate.ts';
import { textOf, type Token } from './source.ts';

export interface Clause {
	from: number;
	/** The place of its closing mark. */
	to: number;
	text: string;
	/** An `adjunct` waits for another clause. What is `unclaimed` is asked, supposed or rumoured. */
	kind: 'statement' | 'attribution' | 'adjunct' | 'unclaimed';
	/** Where its subject starts, after any date or connective. */
	subject: number;
	/** Where its subject has ended. The same as `subject` when it has none. */
	predicate: number;
	/** Its subject is "it" or "the company", or holds such a word. */
	refersBack: boolean;
	/** The last word of the phrase that it is about, wherever that is. */
	about?: number;
	/** The attribution that it comes under. */
	voice?: Clause;
}

/** What follows such a clause in its sentence is not claimed outright. */
export const SUPPOSES =
	/如果|^但?若|倘若|假如|假设|一旦|只要|只有|除非|即使|即便|的话$|传[言闻]|网传|猜测|传出|谣言|^如[^今此何期下]|^(?:否则|不然|以免|而非|而不是)|否认|(?:不|未|无法|没有(?:.{0,4}(?:迹象|证据))?).{0,2}(?:认为|相信|表示|表明|显示|发现|说|称)$/;
const ANNOUNCES =
	/.{2}(?:证实|提及|预测)$|(?:[部局署会院府]|大学|银行|公司).{0,6}(?:公布|决定)$/;
const WONDERS = /是否|能否|如何(?!$)|的.*如何$/;
const WAITS =
	/^但?(?:或(?![将许有])|叠加|由于|因[^此]|虽|尽管|不[仅但论管]|除了|随[着著]|为了|基于|得益于|关于|对于|至于|经过|面对|以[^色上])|^(?:按照|作为|针对|为[^期]|通过|透过|从|自[^2动主由然]|在|当[^局地前天日年]|继[^续]|受|应|经[^济营]|除|对[^方]|就|以(?!色列))[^将已]*$|无论|(?:[^落滞先前]后|[^小及同实]时|(?:^|[^应用入纳集])在.*[中下]|(?:企业|公司|产品|人)中|之[中下]|[调件况势景动响]下|[^以]上|[^提目]前|以来|期间|[的是]|方面|包括|为由|为止|年来|除.+外|相比|而言|来[看说讲]|[—…、])$/;
const MAIN_VERB =
	/^(?:主打|内置|地处|敦促|现身|[是有为使让叫]|位于|成为|怀疑|引述|知悉)$/;
const IS_VAGUE =
	/^(?:公司|集团|报[告道导]|公告|数据|会议|活动|项目|产品|新[品机车]|方案|通知|意见|当局|官方|后者|事件|声明|文章|计划|速度|个人目标|[售定]价|目的|预期|临床|基地|活动现场|中心|游戏|消息|被告|原告|当地|现场|各方|双方|对方)$/;
const HOUSEKEEPING =
	/记者(?!会)|告诉|资料图|发布博文|媒体问|提问|it之家|36氪|本[报台文]|小编|如下|以下|详[见情]|点击|敬请|感兴趣|图[中为]/;

function hasVerb( text: string, roles: string, mark?: string ): boolean {
	// A full stop, or a 将 or 已, shows a verb that the dictionary may not know.
	const isImplied =
		( mark === '。' && /[Nn].*[ap]/.test( roles ) ) ||
		( /^[Nn].*a/.test( roles ) && /[将已]/.test( text ) );
	return (
		( isImplied || /[vs]|^[^p]*[Nn][am]*f/.test( roles ) ) &&
		! /^.{0,12}(?<![将把].*)作为[^将已]*$/.test( text )
	);
}

function kindOf(
	text: string,
	roles: string,
	mark?: string
): Clause[ 'kind' ] {
	if ( SUPPOSES.test( text ) || mark === '?' || WONDERS.test( text ) ) {
		return 'unclaimed';
	}
	if (
		( roles.endsWith( 's' ) && ! /[色屏]显示$/.test( text ) ) ||
		( mark === ':' &&
			! roles.includes( 'v' ) &&
			! /[看说]$/.test( text ) ) ||
		( mark === '，' && ANNOUNCES.test( text ) ) ||
		/[日时中上][称说]$|^根?据.{2,}|^.{2,10}预计$/.test( text )
	) {
		return 'attribution';
	}
	if ( HOUSEKEEPING.test( text ) ) {
		return 'unclaimed';
	}
	return WAITS.test( text ) ||
		! hasVerb( text, roles, mark ) ||
		/^[ctfulm]*$/.test( roles )
		? 'adjunct'
		: 'statement';
}

/** How many of the words are the subject. The ranker decides, but some words are never in one. */
function subjectSize(
	words: Token[],
	roles: string,
	ranker: Ranker,
	isFirst: boolean
): number {
	// 由A主办的B在C开幕
	const [ agent ] =
		/^[^d]+d[Nnm][Nnmvtu]*?(?=t*[ap].*v|v$)/.exec( roles ) ?? [];
	if ( agent && /^(?:由|为期|位于|来自)$/.test( words[ 0 ]!.key ) ) {
		return agent.length;
	}
	const marker = words.findIndex( ( { key } ) =>
		/^(?:将|已经?|正在)$/.test( key )
	);
	const isMarked =
		isFirst && marker > 0 && /^v[Nnm]*$/.test( roles.slice( 0, marker ) );
	const phrase = isMarked
		? 'n'.repeat( marker )
		: roles.slice( 0, predicateOf( words, roles, ranker ) );
	const plain = phrase.lastIndexOf( 'd' ) + 1;
	const stop = words.findIndex(
		( { key }, at ) =>
			at >= plain &&
			at < phrase.length &&
			( ( /[as]/.test( roles[ at ]! ) && key !== '主要' ) ||
				( at === 0 &&
					( roles[ 0 ] === 'p' ||
						( roles[ 0 ] === 'v' && ! isFirst ) ) ) ||
				MAIN_VERB.test( key ) )
	);
	const subject = phrase
		.slice( 0, stop < 0 ? undefined : stop )
		.replace( /[tcp]+$|(?<=N)v$/, '' );
	return ( isFirst ? /[Nnmrfu]/ : /[Nnrfu]/ ).test( subject )
		? subject.length
		: 0;
}

/** The roles of a predicate. What the dictionary took for a noun is its verb, if it stands where one would. */
function withVerb( roles: string, words: Token[] ): string {
	if ( /[vs]/.test( roles ) ) {
		return roles.replace( /(?<=^[at]*)n(?![Nn]?[d&])/, 'v' );
	}
	if (
		/^[at]*p/.test( roles ) &&
		! /^(?:vn|vd|a)$/.test( words.at( -1 )!.tag )
	) {
		return roles;
	}
	const first =
		/^[at]*m?(?=[nN])|^[at]*(?=m)/.exec( roles )?.[ 0 ].length ?? -1;
	const takesObject = /^(?:title|term|figure)$/.test(
		words[ first + 1 ]?.tag ?? ''
	);
	const isLikely = first > 0 || /^n(?![Nn]*[d&])|^.$/.test( roles );
	const last = /^(?:vn|vd|a|ad|d|x)$/.test( words.at( -1 )?.tag ?? '' )
		? roles.length - 1
		: -1;
	const verb = first >= 0 && ( takesObject || isLikely ) ? first : last;
	return verb < 0
		? roles
		: `${ roles.slice( 0, verb ) }v${ roles.slice( verb + 1 ) }`;
}

/** Also gives the clause's roles again, with what its predicate shows of them. */
export function clauseOf(
	tokens: Token[],
	roles: string,
	[ from, to ]: [ number, number ],
	ranker: Ranker,
	isFirst: boolean
): [ Clause, string ] {
	const text = textOf( tokens, from, to );
	const subject = from + openingOf( roles.slice( from, to ) );
	// A speaker, or a subject before its comma, fills its clause.
	const [ whole ] =
		/^[Nnm]+s$|^[Nn]vs$|^[Nnmu](?:[Nnmfu&]|p(?=N))*[Nn]$/.exec(
			roles.slice( subject, to )
		) ?? [];
	const isWhole =
		whole &&
		( whole.endsWith( 's' ) ||
			( /^[:，]$/.test( tokens[ to ]?.key ?? '' ) &&
				/^(?:n|j|latin|term|title)/.test( tokens[ to - 1 ]!.tag ) ) );
	const predicate =
		subject +
		( isWhole
			? whole.replace( 's', '' ).length
			: subjectSize(
					tokens.slice( subject, to ),
					roles.slice( subject, to ),
					ranker,
					isFirst
			  ) );
	const phrase = roles.slice( subject, predicate );
	const rest = roles.slice( predicate, to );

	const own =
		roles.slice( from, subject ) +
		phrase.replace( /[vsa]/g, 'n' ) +
		withVerb( rest, tokens.slice( predicate, to ) );
	// One common word, met once, in mid-sentence: 企图 or 全部 is more likely no subject at all.
	const isDoubtful =
		! isFirst &&
		/^[nmu]$/.test( phrase ) &&
		tokens[ subject ]!.key.length < 3 &&
		! rest.includes( 'f' ) &&
		tokens.filter( ( { key } ) => key === tokens[ subject ]!.key ).length <
			2;
	const refersBack =
		isDoubtful ||
		phrase.includes( 'r' ) ||
		IS_VAGUE.test( textOf( tokens, subject, predicate ) );
	const mark = tokens[ to ]?.key;
	// Before a colon, a lone noun is a speaker, and needs no verb found for it.
	const isName = mark === ':' && /^[Nn]+$/.test( roles.slice( from, to ) );
	const kind = kindOf( text, isName ? roles.slice( from, to ) : own, mark );
	return [ { from, to, text, kind, subject, predicate, refersBack }, own ];
}
