/** Questions about all that follows a verb, for clauses that the narrower finders pass over. */
import type { Clause } from '../../clause.ts';
import type { Outline } from '../../outline.ts';
import { textOf } from '../../source.ts';
import type { Finder } from './blank.ts';
import { thisOne } from './demonstratives.ts';

const BRINGS_OUT =
	/^(?:[发公颁]布|推[出送]|出台|[印下颁]发|发[表射现出]|举[办行]|开[展发通]|研[发制]|启动|实施|签[署订]|中标|曝光|披露|接到|收到|放出|展[出示]|设立|成立|建成|引[进入]|提[交出]|达成|上线|获[得颁批]|荣获|面临|遭遇|迎来|发起|申请|批准|开发出|研制出)$/;
const ARRIVES = /^(?:抵达|现身|落户|登陆|[飞驶运]抵|进驻|入驻)$/;
/** The verb must be the clause's first, so that it is the subject who does it. */
const BEFORE_VERB = /^[^vsd]*$/;
/** Nobody wonders which of these it was. */
const DULL = /^(?:发布会|仪式|事实|报道|情况|消息)$/;
const LEAST_HIDDEN = 4;

/** Where the object starts, after the clause's verb and its 了. */
function objectOf(
	{ tokens, roles }: Outline,
	{ predicate, to }: Clause,
	verbs: RegExp
): number | undefined {
	const verb = tokens.findIndex(
		( { key }, at ) => at >= predicate && at < to - 1 && verbs.test( key )
	);
	const from = verb + 1 + Number( roles[ verb + 1 ] === 'e' );
	return verb >= 0 &&
		from < to &&
		roles[ from ] !== 'd' &&
		! /[不未没]/.test( textOf( tokens, predicate, verb ) ) &&
		BEFORE_VERB.test( roles.slice( predicate, verb ) )
		? from
		: undefined;
}

/** 发布今年首个大风预警 becomes 发布什么预警, and 发布“出行指南” becomes 发布了什么. */
export const whatThing: Finder = ( outline, clause ) => {
	const { tokens, roles } = outline;
	const from = objectOf( outline, clause, BRINGS_OUT );
	if ( from === undefined || thisOne( outline, clause ).length ) {
		return [];
	}
	const { key, tag } = tokens[ clause.to - 1 ]!;
	const object = roles.slice( from, clause.to );
	const blank = { from, type: 'interrogative' as const, answer: from };
	// After the last 的, an adverb, a preposition or a list starts something else.
	if ( /[ascep&]/.test( object.replace( /^.*d/, '' ) ) ) {
		return [];
	}
	if ( /^(?:title|term|latin)$/.test( tag ) ) {
		const words = roles[ from - 1 ] === 'e' ? '什么' : '了什么';
		return /^[^将拟]*$/.test( clause.text )
			? [ { ...blank, to: clause.to, words } ]
			: [];
	}
	return /^(?:n|vn|v)$/.test( tag ) &&
		/^\p{sc=Han}{2,3}$/u.test( key ) &&
		! DULL.test( key ) &&
		textOf( tokens, from, clause.to - 1 ).length >= LEAST_HIDDEN
		? [ { ...blank, to: clause.to - 1, words: '什么' } ]
		: [];
};

/** 首次抵达北港码头 becomes 首次抵达哪里. */
export const whereTo: Finder = ( outline, clause ) => {
	const from = objectOf( outline, clause, ARRIVES );
	return from !== undefined &&
		/^N[Nnm]*$/.test( outline.roles.slice( from, clause.to ) )
		? [
				{
					from,
					to: clause.to,
					words: '哪里',
					type: 'interrogative',
					answer: from,
				},
		  ]
		: [];
};

/** 电价是成本的关键 becomes 什么是成本的关键. */
export const whatIs: Finder = (
	{ tokens },
	{ subject, predicate, to, refersBack }
) =>
	! refersBack &&
	textOf( tokens, subject, predicate ).length >= LEAST_HIDDEN &&
	/^[仍已将正]?(?:是|成为).{4,}的.{0,2}(?:关键|变量|选择|原因|因素|动力|引擎|挑战|趋势|方向|重点|难题|焦点)$/.test(
		textOf( tokens, predicate, to )
	)
		? [
				{
					from: subject,
					to: predicate,
					words: '什么',
					type: 'interrogative',
					answer: subject,
				},
		  ]
		: [];
