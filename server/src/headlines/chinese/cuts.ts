/** Where a clause may be entered, shortened and left. */
import { textOf, type Outline } from './outline.ts';
import { isTitle } from './people.ts';

const BINDS_NEXT =
	/^(?:[第前副原非不未没无·・．.\-~/每最总]|约|近|逾|超过?|至少|不足|最[多高低]|[首头]|及|和|与|、)$/;
const BINDS_BACK = /^(?:[·・．.\-~/%等们者性化式级型号版款系起]|以[上下内]|左右|的|之|了|着)$/;

const HELD_BACK = /[为如]何|何时|[哪这][些里]|多[少久]/;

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
		( before.tag === 'figure' && pair[ 1 ] !== '.' && ! /[vap&c]/.test( pair ) ) ||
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
	const { from, to, kind, subject, predicate, refersBack } = clauseAt[ place ]!;
	if ( kind === 'adjunct' ) {
		return /^c*[tfulm]*t$/.test( roles.slice( from, to ) ) && place === from;
	}
	if ( refersBack || place >= predicate || predicate === subject ) {
		return false;
	}
	if ( place <= subject ) {
		return /[Nnmfu]/.test( roles[ place ]! ) || ( roles[ place ] === 't' && ! roles.slice( place, subject ).includes( 'c' ) );
	}
	// A title, a relative clause or an owner can go. Other words say which one is meant.
	const dropped = roles.slice( subject, place );
	const { tag } = tokens[ place ]!;
	const follows = tokens[ place - 1 ]!.key;
	const isName =
		( tag.startsWith( 'nr' ) && /[nN]$/.test( dropped ) && isTitle( follows ) && ! roles.slice( place, predicate ).includes( '&' ) ) ||
		( roles[ place ] === 'N' && /(?:的|公司|企业|巨头|厂商|品牌|机构|平台|媒体)$/.test( follows ) );
	return (
		( isName &&
			( kind === 'attribution' || dropped.endsWith( 'd' ) || ! /[fp]/.test( dropped ) ) &&
// Not one of several people.
( dropped.endsWith( 'd' ) || ! tokens.slice( subject, place ).some( ( other, at ) => ( other.tag.startsWith( 'nr' ) && dropped[ at + 1 ] === '&' ) || other.key === '与' ) ) &&
( tag.startsWith( 'nr' ) || ! dropped.includes( '&' ) || dropped.endsWith( 'd' ) ) &&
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

/** Whether a clause still reads, and says the same, without the tokens from `from` until `to`. */
export function isDroppable(
	{ tokens, roles }: Outline,
	from: number,
	to: number
): boolean {
	const [ before, after ] = [ roles[ from - 1 ] ?? '.', roles[ to ]! ];
	const shape = `${ before }[${ roles.slice( from, to ) }]${ after }`;
	const text = textOf( tokens, from, to );
	if ( HELD_BACK.test( text ) ) {
return false;
}
if ( /^(?:的|了|一[款个项种场份]|了一[款个项种场份])$/.test( text ) ) {
		// 的 can go between two nouns, but after a verb it makes the sense.
		return text !== '的' || /^[Nn]\[d\][Nn]/.test( shape ) && ! tokens.slice( Math.max( 0, from - 4 ), from ).some( ( { tag } ) => /^[vp]$/.test( tag ) );
	}
	return (
		// Adverbs and dates.
		/^[^pd&]\[[act]+s?\][vaps]/.test( shape ) ||
		/^[^pt]\[t+\]N/.test( shape ) ||
		/\[s\][va]/.test( shape ) ||
		( /^(?:[于在]|将于)$/.test( text ) && after === 't' && before !== 'a' ) ||
		// When, where and by what means.
		( /^[^d&]\[[at]*p[^vs&]*[Nntl]a*\][va]/.test( shape ) &&
			/^(?:在|于|将于|通过|透过)$/.test(
				tokens[ roles.indexOf( 'p', from ) ]!.key
			) &&
			! /^[vd]?[.]/.test( roles.slice( to + 1 ) ) ) ||
		// The examples in a list.
( /^[Nn]\[&[Nn&]+\]/.test( shape ) && tokens[ to ]!.key === '等' ) ||
( /^[vep]\[[Nnm]+&[Nnm&]+\][Nnu]/.test( shape ) && text.endsWith( '等' ) ) ||
// What describes the object, and the title before a name.
		/^[veu]\[[^.]+d\][Nn]/.test( shape ) && ! /^[为成到至于给向在]/.test( text ) && /^[^vs]*\./.test( roles.slice( to ) ) ||
		/^[veu]\[e?m+d?\][Nn]/.test( shape ) ||
		( /^[vp]\[[Nnml]+\]N/.test( shape ) && isTitle( text ) && tokens[ to ]!.tag.startsWith( 'nr' ) )
	);
}

/** For a token, the fewest characters that take a draft from before it to the end of its clause. */
export function shortestEndings( outline: Outline ): ( place: number ) => number {
	const { tokens, clauseAt } = outline;
	const known = new Map< number, number >();
	const endingFrom = ( place: number ): number => {
		const { to } = clauseAt[ place ]!;
		if ( ! known.has( place ) ) {
			let rest = place + 1 >= to || closes( outline, place ) ? 0 : endingFrom( place + 1 );
			for ( let next = place + 2; next < to; next++ ) {
				if ( endingFrom( next ) < rest && maySkip( outline, place, next ) ) {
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
	return ! isBound( outline, last + 1 ) && ! isBound( outline, next ) && isDroppable( outline, last + 1, next );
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
		( /v.*[Nnu]$/.test( roles.slice( predicate, place + 1 ) ) &&
			! rest.includes( 'd' ) &&
			/^(?:并|并且|从而|以及|人民币)$/.test( tokens[ place + 1 ]!.key ) )
	);
}
