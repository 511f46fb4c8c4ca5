/** The moves that keep a copied headline fluent, and true to who did what and who says so. */
import { closes, isBound, isDroppable, opens, predicates, shortestEndings } from './cuts.ts';
import { textOf, type Clause, type Outline } from './outline.ts';
import { STAND_IN } from './roles.ts';
import type { Draft, Piece, Rules } from './search.ts';

const SHORTEST = 9;

/** Words that limit what follows them in their clause. */
const GOVERNS =
	/^(?:不.{0,2}|未.?|没有?|无法?|尚未|并[未非不]|非|否认|拒绝|难以?|拟|计划|打算|考虑|可能|或将?|或许|也许|有望|预[计期料测]|估计|料|涉嫌|疑似?|据[称传说]|传出?|号称|被指|曾经?|一度|原本?|此前|去年|明年|将[会于]?|即将|希望|应该?|必须|需要?|要|可以?|力争|争取|几乎|部分|有些|一些|少数|最[高多快]|至少|假|伪|所谓|初步|暂时?)$/;
/** A record or an announcement is the fact itself. An opinion needs its speaker. */
const IS_RECORD = /^根?据|(?:显示|公告|宣布|通报|介绍|报[道导]|[公发]布.*|统计|消息)$/;
const IS_HEARSAY = /博主|爆料|消息[人源称]|知情|传|曝|匿名/;
const IS_MEASURE = /^.{0,4}(?:价|营收|收入|利润|盈利|亏损|[销产]量|销售额?|[进出]口|[顺逆]差|率|续航|市值|[总金余]额)$/;
const FORECAST = /预[计期料]|希望|呼吁|要求|建议|敦促|力争|到20\d\d年/;
const MOOD = new RegExp( `${ FORECAST.source }|计划|可能|有望|涉嫌|[将拟或曾应须要]` );
const PAPER = /^(?:研报|公告|数据|报告|发言人|负责人|官方|官网|方面|消息|最新|新闻)$/;

function isSame( { tokens }: Outline, a?: number, b?: number ): boolean {
	const key = tokens[ a ?? -1 ]?.key;
return key !== undefined && key === tokens[ b ?? -1 ]?.key;
}

/** The last word of the speaker's name: 瑞银 in 瑞银研报指出. */
export function speakerOf(
	{ tokens }: Outline,
	voice: Clause | undefined
): number | undefined {
	let place = voice?.about;
	while ( place && PAPER.test( tokens[ place ]!.key ) ) {
		place--;
	}
	return place;
}

function isSpeaker( outline: Outline, place: number, voice?: Clause ): boolean {
	return (
		isSame( outline, place, voice?.about ) ||
		isSame( outline, place, speakerOf( outline, voice ) )
	);
}

/** The places of the tokens since the last pause. */
function phraseOf( pieces: Piece[] ): number[] {
	return pieces
		.slice( pieces.findLastIndex( ( { place } ) => place < 0 ) + 1 )
		.map( ( { place } ) => place );
}

/** A product can start a headline, with or without its maker, if a later clause is about it. */
function namesObject(
	{ roles, tokens, clauses, clauseAt }: Outline,
	place: number,
	hasMaker = false
): boolean {
	const { predicate } = clauseAt[ place ]!;
	return (
		( hasMaker || /^(?:latin|title|term|nz)$/.test( tokens[ place ]!.tag ) ) &&
		/^[atp]*s?a*ve?[um]*$/.test( roles.slice( predicate, place ) ) &&
		clauses.some(
			( { about = -1 } ) =>
				clauseAt[ about ] === clauseAt[ place ] &&
				/^[Nnm][Nnmfuv]+$/.test( roles.slice( place, about + 1 ) )
		)
	);
}

/** Whether a phrase is still only a subject. */
function isBare( { roles, clauseAt }: Outline, phrase: number[] ): boolean {
	const clause = clauseAt[ phrase.at( -1 )! ]!;
	const verb = clause.predicate + roles.slice( clause.predicate, clause.to ).search( /[vsf]/ );
	return (
		phrase.every( ( place ) => clauseAt[ place ] === clause || clauseAt[ place ]!.kind === 'adjunct' ) &&
		! phrase.some( ( place ) => place >= clause.predicate && place <= verb + 1 && /[vsf]/.test( roles[ place ]! ) ) &&
		! phrase.some( ( place ) => place >= clause.predicate && /[ap]/.test( roles[ place ]! ) )
	);
}

/** 美国8月 before 进口转跌5.1%: the lead's name tells whose it is. */
function lendsName( outline: Outline, phrase: number[], to: number ): boolean {
	const { roles, clauses, clauseAt } = outline;
	const [ first, last ] = [ phrase[ 0 ]!, phrase.at( -1 )! ];
	const [ lead, clause ] = [ clauseAt[ last ]!, clauseAt[ to ]! ];
	const between = clauses.filter( ( { from } ) => from > last && from <= to );
	const own = clause.refersBack ? clause.subject + 1 : clause.subject;
	return (
		lead === clauses.find( ( { about } ) => about !== undefined ) &&
		lead.kind === 'statement' &&
		clause.kind === 'statement' &&
		to > last &&
		
		/^t*N[Nnm]*t*$/.test( phrase.map( ( place ) => roles[ place ] ).join( '' ) ) &&
		( roles[ last ] === 't' || last === lead.to - 1 || roles[ last + 1 ] === 't' || ( last === lead.predicate - 1 && ! IS_MEASURE.test( outline.tokens[ last ]!.key ) ) || ( first === last && outline.tokens[ last ]!.tag === 'ns' ) ) &&
		to === own &&
		( ! clause.refersBack || /^(?:其|公司)$/.test( outline.tokens[ clause.subject ]!.key ) ) &&
		own < clause.predicate && IS_MEASURE.test( textOf( outline.tokens, own, clause.predicate ) ) &&
( last >= lead.predicate || ! /[发公]布|推出/.test( lead.text ) || /财报|业绩/.test( lead.text ) ) &&
		roles.slice( clause.predicate, clause.to ).includes( 'f' ) &&
		// Once the article has named another subject, a figure may be that one's.
		between.every(
			( { subject, predicate } ) =>
				! [ ...roles.slice( subject, predicate ) ].some(
					( role, at ) =>
						role === 'N' &&
						! lead.text.includes( outline.tokens[ subject + at ]!.key )
				)
		)
	);
}

function mayJump( outline: Outline, phrase: number[], to: number ): boolean {
	const { clauseAt, tokens } = outline;
	const last = phrase.at( -1 )!;
	const [ here, there ] = [ clauseAt[ last ]!, clauseAt[ to ]! ];
	if ( isBound( outline, last + 1 ) ) {
		return false;
	}
	if ( here === there ) {
		return to > last && ( isDroppable( outline, last + 1, to ) || ( last === here.predicate - 1 && namesObject( outline, to, true ) ) );
	}
	if ( here.kind === 'adjunct' && here.about === undefined ) {
		return (
			last === here.to - 1 &&
			to > last &&
			tokens[ to ]!.sentence === tokens[ last ]!.sentence &&
			there.kind === 'statement' &&
			opens( outline, to ) &&
			outline.roles[ to ] !== 't'
		);
	}
	return (
 isBare( outline, phrase ) &&
		( ( isSame( outline, last, there.about ) &&
			( last === here.predicate - 1 || last === here.to - 1 ) &&
// What a spokesman says will be done is not done by him.
! ( isSpeaker( outline, last, there.voice ) && ! /宣布|公告/.test( there.voice!.text ) ) &&
 predicates( outline, to ) ) ||
			lendsName( outline, phrase, to ) )
	);
}

/** After `last` and a comma or a colon. */
function mayResume(
	outline: Outline,
	last: number,
	mark: string,
	to: number
): boolean {
	const { clauseAt, clauses, tokens, roles } = outline;
	const [ here, there ] = [ clauseAt[ last ]!, clauseAt[ to ]! ];
	if ( mark === ':' ) {
		return (
			isSpeaker( outline, last, there.voice ) &&
			there.kind === 'statement' &&
( opens( outline, to ) ||
				( clauses[ clauses.indexOf( there ) - 1 ] === there.voice && there.subject === there.predicate && to === there.predicate ) )
		);
	}
	const isNext = clauses.indexOf( there ) === clauses.indexOf( here ) + 1;
	const isNear = tokens[ to ]!.sentence === tokens[ last ]!.sentence;

	const goesOn =
		( isNext && isNear && ! there.refersBack && there.subject === there.predicate ) ||
		isSame( outline, there.about, here.about ) ||
		there.about === last;
	return (
		there.from > last &&
		there.kind === 'statement' &&
		( there.voice === here.voice || isSame( outline, here.voice?.about, there.voice?.about ) ) &&
( ( opens( outline, to ) && isNear && isNext &&
			roles[ to ] !== 't' &&
			! isSame( outline, there.about, here.about ) ) ||
			( goesOn && predicates( outline, to ) ) )
	);
}

function isWhole( outline: Outline, phrase: number[] ): boolean {
	return closes( outline, phrase.at( -1 )! ) && ! isBare( outline, phrase );
}

/** A jump to `to` must not pass over a word that limits what it lands on. */
function keepsLimits( outline: Outline, places: number[], to: number ): boolean {
	const { tokens, clauseAt } = outline;
	const keys = places.map( ( place ) => tokens[ place ]!.key );
	return (
		namesObject( outline, to, true ) && ! places.includes( clauseAt[ to ]!.predicate ) ||
		tokens
			.slice( clauseAt[ to ]!.from, to )
			.every( ( { key } ) => ! GOVERNS.test( key ) || keys.includes( key ) )
	);
}

/** 将 or 拟 reaches over a comma, to the clauses that share its subject. */
function keepsMood( outline: Outline, places: number[] ): boolean {
	const { tokens, clauses, clauseAt } = outline;
	
	const written = places.map( ( place ) => tokens[ place ]!.key ).join( '' );
	return [ ...new Set( places.map( ( place ) => clauseAt[ place ]! ) ) ].every(
		( clause ) =>
			MOOD.test( written ) ||
			! places.includes( clause.to - 1 ) ||
			! clauses.some(
				( other ) =>
					other.to <= clause.from &&
					other.kind !== 'attribution' &&
					tokens[ other.from ]!.sentence === tokens[ clause.from ]!.sentence &&
					( clause.subject === clause.predicate ? MOOD : FORECAST ).test( other.text.replace( /[主重]要|应用|^应|[供回相适效反]应/g, '' ) )
			)
	);
}

/** Background that loses its year reads as news. */
function keepsYear( { tokens }: Outline, places: number[] ): boolean {
	const last = places.at( -1 )!;
	const { sentence } = tokens[ last ]!;
	const years = tokens.filter(
		( { key, ...token }, place ) =>
			sentence > 0 &&
			token.sentence === sentence &&
			place < last &&
			( /^(?:去年|此前|当时)$/.test( key ) || token.category === 'year' )
	);
	const lead = tokens.filter( ( token ) => token.sentence === 0 );
	return (
		! years.length ||
		years.some( ( { key } ) =>
			[ ...lead, ...places.map( ( place ) => tokens[ place ]! ) ].some( ( token ) => token.key === key )
		)
	);
}

/** Whether the clause's words may be given, by a draft that holds the tokens at `places`. */
function keepsSpeaker( outline: Outline, { voice, from, to }: Clause, places: number[] ): boolean {
	if ( ! voice ) {
		return ! outline.tokens[ to - 1 ]!.quoted;
	}
	const isFact =
		! IS_HEARSAY.test( voice.text ) &&
		( IS_RECORD.test( voice.text ) ||
			( outline.roles.slice( from, to ).includes( 'f' ) && /表示|指出?$|说$/.test( voice.text ) ) );
	return isFact || places.some( ( place ) => isSpeaker( outline, place, voice ) );
}

/** 也, 该 and 当天 need something that the reader of a headline has not seen. */
function leansBack( { tokens, roles, clauseAt }: Outline, place: number ): boolean {
	const { key, tag } = tokens[ place ]!;
	const { predicate } = clauseAt[ place ]!;
	const opensPredicate = /^[at]*$/.test( roles.slice( predicate, place ) ) && place >= predicate;
	return (
		( opensPredicate && /^(?:[也还则又亦却就便]|同样|同时)$/.test( key ) ) ||
		( tag !== STAND_IN && /^(?:该.*|这.*|此[^前].*|此|那.*|还有|另有|上述|类似|同日|当[天日时]|[他她它我你]们|[我你它]|前者|后者|本次|[①-⑳])$/.test( key ) && key !== '我国' )
	);
}

function sizeOf( pieces: Piece[] ): number {
return pieces.reduce( ( sum, { key } ) => sum + key.length, 0 );
}

function placesIn( pieces: Piece[] ): number[] {
	return pieces.flatMap( ( { place } ) => ( place < 0 ? [] : place ) );
}

export function rulesFor( outline: Outline, longest: number ): Rules {
	const { tokens, roles, clauses, clauseAt } = outline;
const endingFrom = shortestEndings( outline );
/** Once a draft starts on what a clause says, it must be able to finish it, and to reach its focus. */
const isDeadEnd = ( { pieces, order }: Draft, place: number ): boolean => {
	const clause = clauseAt[ place ]!;
	const places = placesIn( pieces );
	const goal = clauseAt[ order.focus[ 0 ] ?? -1 ];
	if ( goal && place > goal.to ) {
		return true;
	}
	const isLent = clause !== goal && isBare( outline, [ ...phraseOf( pieces ), place ] );
if ( clause.kind !== 'statement' || isLent ) {
		return false;
	}
	const size = sizeOf( pieces ) + endingFrom( place );
	const isAside = goal && goal !== clause;
	return (
		size + ( isAside ? 1 + endingFrom( goal.predicate ) : 0 ) > longest ||
		( !! isAside && pieces.some( ( { key } ) => key === '，' ) ) ||
		( place >= clause.predicate || ! isSpeaker( outline, clause.about ?? -1, clause.voice ) ) && ! keepsSpeaker( outline, clause, places )
	);
};
return { longest, allows( draft, { key, place } ) {
const { pieces } = draft;
			const phrase = phraseOf( pieces );
			const last = phrase.at( -1 );
			const pauses = pieces.filter( ( piece ) => piece.place < 0 );
			if ( place < 0 ) {
				if ( last === undefined ) {
					return false;
				}
				return key === ':'
					? ! pauses.length &&
							last < clauseAt[ last ]!.predicate &&
							roles[ phrase[ 0 ]! ] !== 't' &&
							phrase.every( ( at ) => clauseAt[ at ] === clauseAt[ last ] ) &&
							clauses.some( ( { voice } ) => isSpeaker( outline, last, voice ) ) &&
( draft.order.focus.length === 0 || isSpeaker( outline, last, clauseAt[ draft.order.focus[ 0 ]! ]!.voice ) )
					: key === '，' &&
							! pauses.some( ( pause ) => pause.key === key ) &&
sizeOf( pieces ) >= SHORTEST - 1 &&
							isWhole( outline, phrase );
			}
			if (
				roles[ place ] === '.' ||
leansBack( outline, place ) ||
				clauseAt[ place ]!.kind === 'unclaimed' ||
				pieces.some( ( piece ) => piece.place === place ) ||
isDeadEnd( draft, place )
) {
				return false;
			}
			if ( last !== undefined && place === last + 1 ) {
				return tokens[ place ]!.sentence === tokens[ last ]!.sentence;
			}
			if ( isBound( outline, place ) || ! keepsLimits( outline, placesIn( pieces ), place ) ) {
return false;
}
if ( last !== undefined ) {
				return mayJump( outline, phrase, place );
			}
			return pieces.length
				? mayResume( outline, pieces.at( -2 )!.place, pieces.at( -1 )!.key, place )
				: opens( outline, place ) || namesObject( outline, place );
		},
		accepts( { pieces, order }: Draft ) {
			const phrase = phraseOf( pieces );
			const places = placesIn( pieces );
			
			return (
				phrase.length > 0 &&
				sizeOf( pieces ) >= SHORTEST &&
				places.filter( ( place ) => roles[ place ] === 'q' ).length % 2 === 0 &&
				( ! order.focus.length || order.focus.includes( places.at( -1 )! ) ) &&
				isWhole( outline, phrase ) &&
				keepsMood( outline, places ) &&
keepsYear( outline, places )
);
		},
	};
}
