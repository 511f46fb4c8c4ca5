/** Where a clause may be entered, shortened and left. */
import type { Outline } from './outline.ts';
import { isTitle } from './people.ts';
import { textOf, type Token } from './source.ts';

const BINDS_NEXT =
	/^(?:[越第前副原非不未没无·・．.\-~/每最总]|约|近|逾|超过?|至少|不足|最[多高低]|[首头]|及|和|与|、)$/;
const BINDS_BACK =
	/^(?:[上下中内里]|[·・．.\-~/%等们者性化式级型号版款系起]|以[上下内]|左右|的|之|了|着)$/;

/** These say nothing by themselves. */
const EMPTY_NOUN =
	/^(?:可能性?|情[况形]|问题|消息|计划|行为|能力|方[式面案]|影响|作用|信心|需求|选择|原则|目标|基础|阶段|背景|说法|决定|存在|地位|关系|人士?|时候|机会|条件|内容|信息|工作)$/;

export function needsModifier(
	{ tokens, roles }: Outline,
	place: number
): boolean {
	return (
		/[Nnm]/.test( roles[ place ]! ) &&
		EMPTY_NOUN.test( tokens[ place ]!.key )
	);
}

/** Whether a token belongs with the one before it: part of a name, a figure or a word. */
export function isBound( { tokens, roles }: Outline, place: number ): boolean {
	const [ before, token ] = [ tokens[ place - 1 ], tokens[ place ] ];
	if ( ! before || ! token || before.clause !== token.clause ) {
		return false;
	}
	const pair = roles.slice( place - 1, place + 1 );
	const isGuessed = ( { key, tag } = token ): boolean =>
		key.length === 1 || /^(?:x|nr)/.test( tag );
	return (
		/f[fu]|uu|[Nn]l/.test( pair ) ||
		( before.tag === 'figure' &&
			pair[ 1 ] !== '.' &&
			! /[vap&c]/.test( pair ) ) ||
		( /^[Nn]{2}$/.test( pair ) &&
			( before.key.length === 1 ||
				token.key.length === 1 ||
				( isGuessed( before ) && isGuessed( token ) ) ) ) ||
		( BINDS_NEXT.test( before.key ) && ! pair.startsWith( '&' ) ) ||
		( BINDS_BACK.test( token.key ) && ! /[de]$/.test( pair ) )
	);
}

/** Whether a headline can start here and have the clause's own subject. */
export function opens( outline: Outline, place: number ): boolean {
	const { roles, clauseAt, tokens } = outline;
	const { from, to, kind, subject, predicate, refersBack, about } =
		clauseAt[ place ]!;
	if ( kind === 'adjunct' && about === undefined ) {
		return (
			/^c*[tfulm]*t$/.test( roles.slice( from, to ) ) &&
			/[tm]/.test( roles[ place ]! )
		);
	}
	if ( refersBack || place >= predicate || predicate === subject ) {
		return false;
	}
	if ( place <= subject ) {
		return (
			/[Nnmfu]/.test( roles[ place ]! ) ||
			( roles[ place ] === 't' &&
				! roles.slice( place, subject ).includes( 'c' ) )
		);
	}
	// A title, a relative clause or an owner can go. Other words say which one is meant.
	const dropped = roles.slice( subject, place );
	const { tag } = tokens[ place ]!;
	const follows = tokens[ place - 1 ]!.key;
	const isName =
		( tag.startsWith( 'nr' ) &&
			/[nN]$/.test( dropped ) &&
			isTitle( follows ) &&
			! roles.slice( place, predicate ).includes( '&' ) ) ||
		( roles[ place ] === 'N' &&
			/(?:的|公司|企业|巨头|厂商|品牌|机构|平台|媒体)$/.test( follows ) );
	return (
		( isName &&
			( kind === 'attribution' ||
				dropped.endsWith( 'd' ) ||
				! /[fp]/.test( dropped ) ) &&
			// Not one of several people.
			( dropped.endsWith( 'd' ) ||
				! tokens
					.slice( subject, place )
					.some(
						( other, at ) =>
							( other.tag.startsWith( 'nr' ) &&
								dropped[ at + 1 ] === '&' ) ||
							other.key === '与'
					) ) &&
			( tag.startsWith( 'nr' ) ||
				! dropped.includes( '&' ) ||
				dropped.endsWith( 'd' ) ) &&
			! roles.slice( place, predicate ).includes( 'd' ) ) ||
		( /[Nn]/.test( roles[ place ]! ) &&
			/^(?:中国|我国|国务院)$/.test( textOf( tokens, subject, place ) ) &&
			! /^(?:官方|政府|代表|企业|经济)/.test( tokens[ place ]!.key ) )
	);
}

/** Whether what the clause says of its subject can be taken from here. */
export function predicates( outline: Outline, place: number ): boolean {
	const { predicate, kind } = outline.clauseAt[ place ]!;
	return (
		kind === 'statement' &&
		place >= predicate &&
		/[vapt]/.test( outline.roles[ place ]! ) &&
		! /^(?:还|也|又|亦|则|均|都)$/.test( outline.tokens[ place ]!.key ) &&
		( place === predicate || isDroppable( outline, predicate, place ) )
	);
}

interface Cut {
	/** The roles that go, in brackets, between those of their neighbours. */
	shape: string;
	text: string;
	/** The words on either side, and the roles that are left of the clause. */
	before: string;
	after: Token;
	rest: string;
}

const HARMLESS: Record< string, ( cut: Cut ) => boolean > = {
	filler: ( { text } ) => /^(?:了|了?一[款个项种场份])$/.test( text ),
	adverbsAndDates: ( { shape, before } ) =>
		! /[于在]$/.test( before ) &&
		/^[^pd&]\[[act]+s?\][vaps]|^[^pt]\[t+\]N|\[s\][va]/.test( shape ),
	beforeDate: ( { shape, text } ) =>
		/^[Nn].*t$/.test( shape ) && /^(?:[于在]|将于)$/.test( text ),
	whenWhereAndHow: ( { shape, text, rest } ) =>
		/^[^d&]\[[at]*p[^vs]*[Nntl]a*\][va]/.test( shape ) &&
		/^[^与对向为就从自比较由以受因]*?(?:[在于]|[通透]过|围绕)/.test(
			text
		) &&
		! /^.[vd]?$/.test( rest ) &&
		( ! text.includes( '、' ) || text.includes( '等' ) ),
	examples: ( { shape, text, after } ) =>
		( /^[Nn]\[&[Nn&]+\]/.test( shape ) && after.key === '等' ) ||
		( /^[vep]\[[Nnm]+&[Nnm&]+\][Nnu]/.test( shape ) &&
			text.endsWith( '等' ) ),
	description: ( { shape, text, before, rest } ) =>
		/^[veu]\[e?m+d?\][Nn]/.test( shape ) ||
		( /^[veu]\[.+d\][Nnf]/.test( shape ) &&
			! /^[为成到至于给向在]/.test( text ) &&
			! /^(?:是|成?为)$/.test( before ) &&
			! /[vs]/.test( rest ) ),
	title: ( { shape, text, after } ) =>
		/^[vp]\[[Nnml]+\]N/.test( shape ) &&
		isTitle( text ) &&
		after.tag.startsWith( 'nr' ),
};

/** Whether a clause still reads, and says the same, without the tokens from `from` until `to`. */
export function isDroppable(
	outline: Outline,
	from: number,
	to: number
): boolean {
	const { tokens, roles, clauseAt } = outline;
	const clause = clauseAt[ to ]!;
	const shape = `${ roles[ from - 1 ] ?? '.' }[${ roles.slice( from, to ) }]${
		roles[ to ]
	}`;
	if ( /^[Nn]\[d\][Nn]$/.test( shape ) ) {
		// 的 can go between two nouns, but after a verb it makes the sense.
		return ! tokens
			.slice( Math.max( clause.from, from - 6 ), from )
			.some( ( { tag } ) => /^[vp]$/.test( tag ) );
	}
	// 本月 is not 本月23日.
	if ( shape.startsWith( 't[t' ) || needsModifier( outline, to ) ) {
		return false;
	}
	const cut = {
		shape,
		text: textOf( tokens, from, to ),
		before: tokens[ from - 1 ]?.key ?? '',
		after: tokens[ to ]!,
		rest: roles.slice( to, clause.to ),
	};
	return Object.values( HARMLESS ).some( ( applies ) => applies( cut ) );
}

/** For a token, the fewest characters that take a draft from before it to the end of its clause. */
export function shortestEndings(
	outline: Outline
): ( place: number ) => number {
	const { tokens, clauseAt } = outline;
	const known = new Map< number, number >();
	const endingFrom = ( place: number ): number => {
		const { to } = clauseAt[ place ]!;
		if ( ! known.has( place ) ) {
			let rest =
				place + 1 >= to || closes( outline, place )
					? 0
					: endingFrom( place + 1 );
			for ( let next = place + 2; next < to; next++ ) {
				if (
					endingFrom( next ) < rest &&
					maySkip( outline, place, next )
				) {
					rest = endingFrom( next );
				}
			}
			known.set( place, tokens[ place ]!.key.length + rest );
		}
		return known.get( place )!;
	};
	return endingFrom;
}

function maySkip( outline: Outline, last: number, next: number ): boolean {
	return (
		! isBound( outline, last + 1 ) &&
		! isBound( outline, next ) &&
		isDroppable( outline, last + 1, next )
	);
}

/** Whether a statement is whole when it stops after this token. */
export function closes(
	{ tokens, roles, clauseAt }: Outline,
	place: number
): boolean {
	const { to, predicate, kind } = clauseAt[ place ]!;
	if ( kind !== 'statement' || place < predicate ) {
		return false;
	}
	const rest = roles.slice( place + 1, to );
	return (
		! rest ||
		( /v.*(?:[Nnu]|uv)$/.test( roles.slice( predicate, place + 1 ) ) &&
			! rest.includes( 'd' ) &&
			/^(?:并|并且|从而|以及|人民币)$/.test( tokens[ place + 1 ]!.key ) )
	);
}
