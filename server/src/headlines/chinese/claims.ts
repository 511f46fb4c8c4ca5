/** What a headline may not lose of the clause that it copies: a negation, a hedge, a year or a speaker. */
import type { Clause } from './clause.ts';
import type { Outline } from './outline.ts';
import { textOf } from './source.ts';

/** Words that limit what follows them in their clause. */
const LIMITS =
	/^(?:不.{0,2}|未.?|没有?|无法?|尚未|并[未非不]|非|否认|拒绝|难以?|拟|计划|打算|考虑|可能|或将?|或许|也许|有望|预[计期料测]|估计|料|涉嫌|疑似?|据[称传说]|传出?|号称|被指|曾经?|一度|原本?|此前|去年|明年|将[会于]?|即将|希望|应该?|必须|需要?|必?要|从未|继续|可以?|力争|争取|几乎|部分|有些|一些|少数|最[高多快]|至少|假|伪|所谓|初步|暂时?|暂未|[同环]比|按[年月季]|首次)$/;
const NEGATES =
	/(?:不(?![断少久仅但过同])|未(?!来)|没|无法|并非|暂停|停止|取消)[^的]*$/;
/** These reach over a comma, to any later clause of the sentence. */
const FORECAST =
	/预[计料]|(?<![于过超合及如](?:市场)?)预期(?!的)|希望|呼吁|要求|建议|敦促|力争|到20\d\d年/;
/** These reach the clauses that share their subject. */
const MOOD = new RegExp(
	`${ FORECAST.source }|计划|可能|有望|涉嫌|[将拟或曾应须要]`
);
const NO_MOOD = /[主重]要|应用|^应|[供回相适效反]应/g;
/** A record or an announcement is the fact itself. An opinion needs its speaker. */
const IS_RECORD =
	/^根?据|(?:显示|公[告布]|证实|决定|宣布|通报|介绍|报[道导]|统计|消息)$/;
const IS_HEARSAY = /博主|爆|消息[人源称]|知情|传|曝|匿名/;
const PAPER =
	/^(?:研报|公告|数据|报告|发言人|负责人|官方|官网|网站|方面|消息|最新|新闻)$/;

export function isLimit( key: string ): boolean {
	return LIMITS.test( key );
}

export function isRecord( { text }: Clause ): boolean {
	return IS_RECORD.test( text );
}

/** Whether two phrases, given by their last words, name one thing. 生猪价格 is not 猪肉价格. */
export function isSame( { tokens, roles }: Outline, a = -1, b = -1 ): boolean {
	// The shorter phrase must end the longer one.
	const agree = ( back: number ): boolean =>
		[ a, b ].some(
			( last ) => ! /[Nnmd]/.test( roles[ last - back ] ?? '' )
		) ||
		( tokens[ a - back ]!.key === tokens[ b - back ]!.key &&
			agree( back + 1 ) );
	return (
		a >= 0 &&
		b >= 0 &&
		tokens[ a ]!.key === tokens[ b ]!.key &&
		( roles[ a ] === 'N' || agree( 1 ) )
	);
}

/** The last word of the speaker's name: 瑞银 in 瑞银研报指出. */
function speakerOf( { tokens }: Outline, voice?: Clause ): number | undefined {
	let place = voice?.about;
	while ( place && PAPER.test( tokens[ place ]!.key ) ) {
		place--;
	}
	return place;
}

export function isSpeaker(
	outline: Outline,
	place: number,
	voice?: Clause
): boolean {
	const { clauseAt, tokens } = outline;
	// 国防部 in 国防部发言人某某表示.
	const isOffice =
		clauseAt[ place ] === clauseAt[ voice?.about ?? -1 ] &&
		/^(?:新闻)?发言人/.test( textOf( tokens, place + 1, place + 3 ) );
	return (
		isOffice ||
		isSame( outline, place, voice?.about ) ||
		isSame( outline, place, speakerOf( outline, voice ) )
	);
}

/** Whether a draft that holds the tokens at `places` may give a clause's words. */
export function keepsSpeaker(
	outline: Outline,
	{ voice, from, to }: Clause,
	places: number[]
): boolean {
	if ( ! voice ) {
		return ! outline.tokens[ to - 1 ]!.quoted;
	}
	const givesFigure =
		voice.about !== undefined &&
		outline.roles.slice( from, to ).includes( 'f' ) &&
		/表示|指出?$|说$/.test( voice.text );
	const isFact =
		! IS_HEARSAY.test( voice.text ) &&
		( IS_RECORD.test( voice.text ) || givesFigure );
	return (
		isFact || places.some( ( place ) => isSpeaker( outline, place, voice ) )
	);
}

/** A jump to `to` must not pass over a word that limits what it lands on. */
export function keepsLimits(
	{ tokens, clauseAt }: Outline,
	places: number[],
	to: number
): boolean {
	const keys = places.map( ( place ) => tokens[ place ]!.key );
	return tokens
		.slice( clauseAt[ to ]!.from, to )
		.every( ( { key } ) => ! LIMITS.test( key ) || keys.includes( key ) );
}

/** A negation may go only with the phrase that it is in, as in 不知名的. */
export function keepsNegations(
	{ tokens, clauseAt }: Outline,
	places: number[]
): boolean {
	return places.every( ( place, at ) => {
		const last = places[ at - 1 ] ?? -1;
		const from =
			clauseAt[ last ] === clauseAt[ place ]
				? last + 1
				: clauseAt[ place ]!.from;
		return ! NEGATES.test( textOf( tokens, from, place ) );
	} );
}

export function keepsMood(
	{ tokens, clauses }: Outline,
	places: number[]
): boolean {
	const written = places.map( ( place ) => tokens[ place ]!.key ).join( '' );
	const isGoverned = ( clause: Clause ): boolean =>
		clauses.some(
			( { from, to, kind, text } ) =>
				to <= clause.from &&
				( kind !== 'attribution' || text.endsWith( '预计' ) ) &&
				tokens[ from ]!.sentence === tokens[ clause.from ]!.sentence &&
				( clause.subject === clause.predicate
					? MOOD.test( text.replace( NO_MOOD, '' ) ) &&
					  ! MOOD.test( written )
					: FORECAST.test( text ) && ! FORECAST.test( written ) )
		);
	return ! clauses.some(
		( clause ) =>
			clause.kind !== 'attribution' &&
			places.includes( clause.to - 1 ) &&
			isGoverned( clause )
	);
}

/** Background that loses its year reads as news. */
export function keepsYear( { tokens }: Outline, places: number[] ): boolean {
	const last = places.at( -1 )!;
	const { sentence } = tokens[ last ]!;
	const years = tokens
		.slice( 0, last )
		.filter(
			( token ) =>
				token.sentence === sentence &&
				( /^(?:去年|此前|当时)$/.test( token.key ) ||
					token.category === 'year' )
		);
	const known = tokens.filter(
		( token, place ) => token.sentence === 0 || places.includes( place )
	);
	return (
		! years.length ||
		years.some( ( year ) => known.some( ( { key } ) => key === year.key ) )
	);
}
