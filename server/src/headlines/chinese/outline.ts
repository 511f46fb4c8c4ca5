/** The clauses of a source: what each is about, whether it is claimed, and who says it. */
import type { Ranker } from '../ranker.ts';
import { withPeople } from './people.ts';
import { openingOf, predicateOf } from './predicate.ts';
import { rolesOf } from './roles.ts';
import type { Token } from './source.ts';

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

export interface Outline {
	tokens: Token[];
	roles: string;
	clauses: Clause[];
	/** By the place of a token. */
	clauseAt: Clause[];
}

/** What follows such a clause in its sentence is not claimed outright. */
const SUPPOSES =
	/如果|^但?若|倘若|假如|假设|一旦|只要|只有|除非|即使|即便|的话$|传[言闻]|网传|谣言|^如[^今此何期下]|否认|(?:不|未|无法|没有).{0,2}(?:认为|相信|表示|表明|显示|发现|说|称)$/;
const WONDERS = /是否|能否|如何(?!$)|的.*如何$/;
const WAITS =
	/^但?(?:或(?![将许有])|叠加|由于|因[^此]|虽|尽管|不[仅但论管]|除了|随[着著]|为了|基于|得益于|关于|对于|至于|经过|面对|以[^色上])|^(?:按照|作为|针对|为|通过|透过|从|自[^2动主由然]|在|当[^局地]|继[^续]|受|应|经[^济营]|除|对[^方]|就|以)[^将已]*$|无论|(?:[^落滞先前]后|[^小及同实]时|(?:^|[^应用入纳集])在.*[中下]|之[中下]|[^以]上|[^提目]前|以来|期间|[的是]|方面|包括|为由|相比|而言|来[看说讲]|[—…、])$/;
const MAIN_VERB = /^(?:现身|[是有为使让叫]|位于|成为|怀疑|引述|知悉)$/;
const IS_VAGUE =
	/^(?:公司|集团|报[告道导]|公告|数据|会议|活动|项目|产品|新[品机车]|方案|通知|意见|当局|官方|后者|事件|声明|目的|预期|临床|基地|活动现场|中心|游戏|消息|被告|原告|当地|现场|各方|双方|对方)$/;
const HOUSEKEEPING =
	/记者|媒体问|提问|it之家|36氪|本[报台文]|小编|如下|以下|详[见情]|点击|敬请|感兴趣|图[中为]/;
const IS_THE_SAME = /^(?:其|它|该?公司|该?集团|该[行司局部院校会])$/;
const LAUNCHES = /推出|发布(?!会)|上架|上线|带来|公布|印发|出台|曝光|开售|开启预/;
const DESCRIBES =
	/^(?:[将可还并均]|主要)?(?:搭载|采用|配备|支持|内置|提供|包[含括]|涵盖|主打|具备|拥有|售|定|首发|到手|可选|适用|基于|旨在|明确|涉及|共)/;
const ANY_PRODUCT = /^(?:该|这[款一]?|此款)(?:系列|新?[品机车款]|产品|机型|车型)/;

function split( tokens: Token[], roles: string ): [ number, number ][] {
	const spans: [ number, number ][] = [];
	let from = 0;
	tokens.forEach( ( { clause }, place ) => {
		const isLast = tokens[ place + 1 ]?.clause !== clause;
		// "X says Y" is two clauses, with or without a comma.
		const introduces = /^s[^.sed]+[va][^.]/.test(
			roles.slice( place, place + 30 )
		);
		if ( isLast || introduces ) {
			spans.push( [ from, roles[ place ] === '.' ? place : place + 1 ] );
			from = place + 1;
		}
	} );
	return spans;
}

function kindOf( text: string, own: string, mark?: string ): Clause[ 'kind' ] {
	if ( SUPPOSES.test( text ) || mark === '?' || WONDERS.test( text ) ) {
		return 'unclaimed';
	}
	const says = ( own.endsWith( 's' ) && ! /[色屏]显示$/.test( text ) ) || /[日时]称$/.test( text );
if ( says || ( mark === ':' && ! own.includes( 'v' ) ) || /^根?据.{2,}/.test( text ) ) {
		return 'attribution';
	}
	if ( HOUSEKEEPING.test( text ) ) {
		return 'unclaimed';
	}
	const hasVerb = /[vs]|[Nn][am]*f/.test( own ) && ! /^.{0,12}(?<![将把].*)作为[^将已]*$/.test( text );
	return WAITS.test( text ) || ! hasVerb || /^[ctfulm]*$/.test( own )
		? 'adjunct'
		: 'statement';
}

/** How many of the words are the subject. The ranker decides, but some words are never in one. */
function subjectSize( words: Token[], roles: string, ranker: Ranker, isFirst: boolean ): number {
	// 由A主办的B在C开幕
	const [ agent ] = /^p[^d]*d[Nnm][Nnmv]*?(?=t*[ap].*v|v$)/.exec( roles ) ?? [];
	if ( agent && words[ 0 ]!.key === '由' ) {
		return agent.length;
	}
	const phrase = roles.slice( 0, predicateOf( words, roles, ranker ) );
	const plain = phrase.lastIndexOf( 'd' ) + 1;
	const stop = words.findIndex(
		( { key }, at ) =>
			at >= plain &&
			at < phrase.length &&
			( /[as]/.test( roles[ at ]! ) ||
				( at === 0 && ( roles[ 0 ] === 'p' || ( roles[ 0 ] === 'v' && ! isFirst ) ) ) ||
				MAIN_VERB.test( key ) )
	);
	const subject = phrase.slice( 0, stop < 0 ? undefined : stop ).replace( /[tcp]+$|(?<=N)v$/, '' );
return /[Nnrfu]/.test( subject ) ? subject.length : 0;
}

/** Also gives the clause's roles again, with what its predicate shows of them. */
function parsed(
	tokens: Token[],
	roles: string,
	[ from, to ]: [ number, number ],
ranker: Ranker,
isFirst: boolean
): [ Clause, string ] {
	const text = textOf( tokens, from, to );
	const subject = from + openingOf( roles.slice( from, to ) );
	const predicate =
		subject + subjectSize( tokens.slice( subject, to ), roles.slice( subject, to ), ranker, isFirst );
	const phrase = roles.slice( subject, predicate );
	const rest = roles.slice( predicate, to );
	// What the dictionary took for a noun is the verb, if a figure, an object or nothing follows.
	const own =
		roles.slice( from, subject ) +
		phrase.replace( /[vsa]/g, 'n' ) +
		rest.replace( /(?<=^[at]*)n(?![Nn]?[d&])|(?<=^[at]+)[mN](?![^v]*v)|^[mN](?=a*f|$)|^a$|(?<=^m)n(?![^v]*v)/, 'v' );
	// One common word, met once, in mid-sentence: 企图 or 全部 is more likely no subject at all.
const isDoubtful =
! isFirst && /^[nmu]$/.test( phrase ) && ! rest.includes( 'f' ) &&
tokens.filter( ( { key } ) => key === tokens[ subject ]!.key ).length < 2;
const refersBack = isDoubtful || phrase.includes( 'r' ) ||
		IS_VAGUE.test( textOf( tokens, subject, predicate ) );
	const kind = kindOf( text, own, tokens[ to ]?.key );
	return [ { from, to, text, kind, subject, predicate, refersBack }, own ];
}

export function textOf( tokens: Token[], from: number, to: number ): string {
	return tokens
		.slice( from, to )
		.map( ( { key } ) => key )
		.join( '' );
}

function antecedentOf(
	clause: Clause,
	earlier: Clause[],
	{ tokens, roles }: Pick< Outline, 'tokens' | 'roles' >
): number | undefined {
	const phrase = textOf( tokens, clause.subject, clause.predicate );
	const full = earlier.filter( ( { about } ) => about !== undefined );
	if ( /^[他她]$/.test( phrase ) ) {
if ( tokens[ clause.subject ]!.quoted ) {
return undefined;
}
		const people = full.filter( ( { about } ) =>
			tokens[ about! ]!.tag.startsWith( 'nr' )
		);
		const names = new Set( people.map( ( { about } ) => tokens[ about! ]!.key ) );
		return names.size === 1
			? people.at( -1 )!.about
			: full.findLast( ( { kind } ) => kind === 'attribution' )?.about;
	}
	if ( IS_THE_SAME.test( phrase ) ) {
		const isPronoun = /^[其它]$/.test( phrase );
const named = isPronoun ? full.at( -1 ) : full[ 0 ];
const isLaunch = LAUNCHES.test( named?.text ?? '' );
return ( isPronoun && isLaunch ) || ( ! isPronoun && named !== earlier.find( ( { kind } ) => kind !== 'adjunct' ) ) ? undefined : named?.about;
	}
	if ( ANY_PRODUCT.test( phrase ) ) {
		const launches = earlier.filter( ( { text } ) => LAUNCHES.test( text ) );
		const [ launch ] = launches;
if ( launches.length > 1 || launch !== full.find( ( { kind } ) => kind === 'statement' ) || ! launch ) {
			return undefined;
		}
		return /v[eum]*[Nn].*[Nn]$|vN$/.test( roles.slice( launch.predicate, launch.to ) )
? launch.to - 1 : launch.about;
	}
	// 该邮轮 is the first phrase that ends in 邮轮.
	const noun = phrase.replace( /^(?:该|[这此本][一个款项次届家座]?)/, '' );
	const place = tokens.findIndex(
		( { key }, at ) =>
			at < clause.from &&
			key.endsWith( noun ) &&
			/[Nn]/.test( roles[ at ]! ) &&
			! /[Nnd]/.test( roles[ at + 1 ]! )
	);
	return noun && place >= 0 ? place : undefined;
}

/** For a clause that has no subject. */
function inheritedBy(
	{ text, from, to }: Clause,
before: Clause | undefined,
	roles: string
): number | undefined {
	if ( ! before || before.kind === 'attribution' ) {
		return before?.about;
	}
	const rest = roles.slice( before.predicate, before.to );
	if ( LAUNCHES.test( before.text ) && /[Nn]$/.test( rest ) ) {
		return DESCRIBES.test( text ) ? before.to - 1 : undefined;
	}
	// A comparison is about the figure before it, and a result about the whole event.
	if ( /^(?:[同环]比|按[年月季]|[较比占创增升跌]|少过|多过|[高低]于)/.test( text ) ) {
		return /[Nn].*f/.test( rest ) || ! rest.includes( 'f' )
			? undefined
			: before.about;
	}
	// 拿地规模同比下降 has a subject after all.
const hasOwn = /^[at]*v[Nn]+a+v/.test( roles.slice( from, to ) );
return hasOwn || /[人名]$/.test( before.text ) || /^[已将共还也并均]?(?:[是为即令使让共约有达]|导致|造成|引发|成为|包括|涉及|标志|意味|旨在|以|分别|预计|其中|[进从]而|亦?即|也就是|特别是|尤其|由|反映|加剧|拖累|带动|有效)/.test(
		text
	) || before.kind === 'unclaimed' || roles[ from ] === '&'
		? undefined
		: before.about;
}

export function outlineOf( words: Token[], ranker: Ranker ): Outline {
const tokens = withPeople( words );
	let roles = rolesOf( tokens );
	const clauses: Clause[] = [];
	for ( const span of split( tokens, roles ) ) {
		const sentence = clauses.filter( ( other ) => tokens[ other.from ]!.sentence === tokens[ span[ 0 ] ]!.sentence );
// Until a sentence has made a statement, there is no subject for a clause to share.
const isFirst = sentence.every( ( { kind } ) => kind === 'adjunct' );
const [ clause, own ] = parsed( tokens, roles, span, ranker, isFirst );
const { from, to, subject, predicate } = clause;
roles = roles.slice( 0, from ) + own + roles.slice( to );
		
		if ( sentence.some( ( { text } ) => SUPPOSES.test( text ) ) ) {
			clause.kind = 'unclaimed';
		}
		if ( clause.refersBack ) {
			clause.about = antecedentOf( clause, clauses, { tokens, roles } );
		} else if ( predicate > subject ) {
			const isThing = /[Nn]/.test( roles[ predicate - 1 ]! ) && tokens[ predicate - 1 ]!.key !== '等';
clause.about = isThing && ( clause.kind !== 'adjunct' || roles[ subject ] === 'N' ) ? predicate - 1 : undefined;
		} else {
			const before = sentence.findLast(
( other ) => other.kind !== 'adjunct' || other.about !== undefined || ! /^[ct]*(?:p|t|$)/.test( roles.slice( other.from, other.to ) ) || other.text.startsWith( '为' ) );
			clause.about = inheritedBy( clause, before, roles );
		}
		// 先行先试政策，使… has only a subject before its comma.
const before = sentence.at( -1 );
if ( before?.kind === 'statement' && /^(?:[使让是]|包括|公然)/.test( clause.text ) && /d[^v]*v[Nn]+$|^[^v]*v?[^v]*d[Nn]+$/.test( roles.slice( before.from, before.to ) ) ) {
before.kind = 'adjunct';
}
// 甲偕同乙，以及丙 is cut off at its comma.
if ( before?.kind === 'statement' && roles[ from ] === '&' ) {
before.kind = 'adjunct';
}
clause.voice = sentence.findLast( ( { kind } ) => kind === 'attribution' );
		clauses.push( clause );
	}
	const clauseAt = tokens.map(
		( _, place ) => clauses.findLast( ( { from } ) => from <= place )!
	);
	return { tokens, roles, clauses, clauseAt };
}
