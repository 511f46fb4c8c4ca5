/** Which clauses may be put together, so that the headline still says who did what. */
import { isSame, isSpeaker } from './claims.ts';
import { isBound, isDroppable, opens, predicates } from './cuts.ts';
import type { Outline } from './outline.ts';
import { textOf } from './source.ts';

const IS_MEASURE =
	/^.{0,4}(?:价|营收|收入|利润|盈利|亏损|[销产]量|销售额?|[进出]口|[顺逆]差|率|续航|市值|[总金余]额|指数|速度)$/;

/** Whether the token starts the name of a product that a later clause is about. */
export function namesObject(
	{ roles, clauses, clauseAt }: Outline,
	place: number
): boolean {
	return (
		/^[atp]*(?:[Nn]+a*)?s?a*ve?(?:[um]*|[^.]*d)$/.test(
			roles.slice( clauseAt[ place ]!.predicate, place )
		) &&
		clauses.some(
			( { about = -1 } ) =>
				clauseAt[ about ] === clauseAt[ place ] &&
				/^[Nnmf][Nnmfuv]+$/.test( roles.slice( place, about + 1 ) )
		)
	);
}

/** Whether the tokens at these places are still only a subject. */
export function isBare(
	{ roles, clauseAt }: Outline,
	phrase: number[]
): boolean {
	const clause = clauseAt[ phrase.at( -1 )! ]!;
	const { predicate, to } = clause;
	const verb = predicate + roles.slice( predicate, to ).search( /[vsf]/ );
	return phrase.every( ( place ) =>
		clauseAt[ place ] === clause
			? place < predicate ||
			  ! ( place <= verb + 1 ? /[vsfap]/ : /[ap]/ ).test(
					roles[ place ]!
			  )
			: clauseAt[ place ]!.kind === 'adjunct'
	);
}

/** 美国8月 before 进口转跌5.1%: the lead's name tells whose figure it is. */
function lendsName( outline: Outline, phrase: number[], to: number ): boolean {
	const { roles, clauses, clauseAt, tokens } = outline;
	const last = phrase.at( -1 )!;
	const [ lead, clause ] = [ clauseAt[ last ]!, clauseAt[ to ]! ];
	const isOwned = /^(?:其|公司)$/.test( tokens[ clause.subject ]?.key ?? '' );
	const own = clause.subject + ( isOwned ? 1 : 0 );
	const isWholeName =
		roles.slice( last, last + 2 ).includes( 't' ) ||
		last === lead.to - 1 ||
		( last === lead.predicate - 1 &&
			! IS_MEASURE.test( tokens[ last ]!.key ) ) ||
		( phrase.length === 1 && tokens[ last ]!.tag === 'ns' );
	// Whoever published the figures is not what they measure.
	const isPublisher =
		last < lead.predicate &&
		/[发公]布|推出|上架/.test( lead.text ) &&
		! /财报|业绩/.test( lead.text );
	// Once the article has named another subject, a figure may be that one's.
	const hasRival = clauses.some(
		( { from, subject, predicate } ) =>
			from > last &&
			from <= to &&
			tokens
				.slice( subject, predicate )
				.some(
					( { key }, at ) =>
						roles[ subject + at ] === 'N' &&
						! lead.text.includes( key )
				)
	);
	return (
		lead === clauses.find( ( { about } ) => about !== undefined ) &&
		lead.kind === 'statement' &&
		clause.kind === 'statement' &&
		to > last &&
		to === own &&
		( isOwned || ! roles.slice( own, clause.predicate ).includes( 'r' ) ) &&
		/^t*m?[Nn]*N[Nnmfu]*t*$/.test(
			phrase.map( ( place ) => roles[ place ] ).join( '' )
		) &&
		IS_MEASURE.test( textOf( tokens, own, clause.predicate ) ) &&
		roles.slice( clause.predicate, clause.to ).includes( 'f' ) &&
		isWholeName &&
		! isPublisher &&
		! hasRival
	);
}

/** From the end of a phrase straight to a token, with no mark between. */
export function mayJump(
	outline: Outline,
	phrase: number[],
	to: number
): boolean {
	const { clauseAt, tokens, roles } = outline;
	const last = phrase.at( -1 )!;
	const [ here, there ] = [ clauseAt[ last ]!, clauseAt[ to ]! ];
	if ( isBound( outline, last + 1 ) ) {
		return false;
	}
	if ( here === there ) {
		const namesMaker =
			last === here.predicate - 1 && namesObject( outline, to );
		return (
			to > last && ( namesMaker || isDroppable( outline, last + 1, to ) )
		);
	}
	if ( here.kind === 'adjunct' && here.about === undefined ) {
		// A date before its statement.
		return (
			last === here.to - 1 &&
			to > last &&
			tokens[ to ]!.sentence === tokens[ last ]!.sentence &&
			there.kind === 'statement' &&
			roles[ to ] !== 't' &&
			opens( outline, to )
		);
	}
	// What a spokesman says will be done is not done by him.
	const onlySays =
		isSpeaker( outline, last, there.voice ) &&
		! /宣布|公告/.test( there.voice!.text );
	const isItsSubject =
		isSame( outline, last, there.about ) &&
		( last === here.predicate - 1 || last === here.to - 1 ) &&
		! onlySays;
	return (
		isBare( outline, phrase ) &&
		( ( isItsSubject && predicates( outline, to ) ) ||
			lendsName( outline, phrase, to ) )
	);
}

/** From a speaker's name and a colon. */
export function mayQuote(
	outline: Outline,
	last: number,
	to: number
): boolean {
	const { clauses, clauseAt } = outline;
	const there = clauseAt[ to ]!;
	const { voice } = there;
	const isOfSpeaker = there.refersBack
		? isSame( outline, there.about, voice?.about ) &&
		  predicates( outline, to )
		: clauses[ clauses.indexOf( there ) - 1 ] === voice &&
		  to === there.from &&
		  outline.roles[ to ] !== 'c';
	return (
		there.kind === 'statement' &&
		isSpeaker( outline, last, voice ) &&
		( opens( outline, to ) || isOfSpeaker )
	);
}

/** From the end of a statement and a comma. */
export function mayAdd( outline: Outline, last: number, to: number ): boolean {
	const { clauseAt, clauses, tokens, roles } = outline;
	const [ here, there ] = [ clauseAt[ last ]!, clauseAt[ to ]! ];
	const isNext =
		clauses.indexOf( there ) === clauses.indexOf( here ) + 1 &&
		tokens[ to ]!.sentence === tokens[ last ]!.sentence;
	const sharesSubject = isSame( outline, there.about, here.about );
	const goesOn =
		sharesSubject ||
		there.about === last ||
		( isNext && there.subject === there.predicate );
	return (
		there.from > last &&
		there.kind === 'statement' &&
		( there.voice === here.voice ||
			isSame( outline, here.voice?.about, there.voice?.about ) ) &&
		( goesOn
			? predicates( outline, to )
			: isNext &&
			  roles[ to ] !== 't' &&
			  ( opens( outline, to ) ||
					( to === there.subject &&
						IS_MEASURE.test(
							textOf( tokens, to, there.predicate )
						) ) ) )
	);
}
