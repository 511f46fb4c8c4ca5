/** The ways in which a clause can open a headline, so that the reader knows what it is about. */
import { isLimit, isSpeaker } from '../claims.ts';
import type { Clause } from '../clause.ts';
import { isBound, opens } from '../cuts.ts';
import { placesOf } from '../drafting.ts';
import { mayJump } from '../joins.ts';
import type { Outline } from '../outline.ts';
import { textOf } from '../source.ts';
import { isToday } from './trimming.ts';

export interface Opening {
	/** Words of an earlier clause that go first. */
	borrowed: number[];
	/** The place from which the clause's own words are taken. */
	start: number;
	/** One that is `lacking` needs its speaker's name before it. */
	subject: 'own' | 'shortened' | 'dated' | 'borrowed' | 'lent' | 'lacking';
}

const LONGEST_SUBJECT = 24;
/** Such a clause needs no subject after its speaker's name. */
const COMMITS =
	/^(?:[将已正拟会愿要]|预[计期料]|计划|决定|希望|支持|反对|坚决|建议|呼吁|维持|继续|[上下]调|看好|给予)/;

function startsOf( outline: Outline, clause: Clause ): number[] {
	const { tokens } = outline;
	const { from, subject, predicate } = clause;
	return placesOf( { from, to: Math.max( predicate, subject + 1 ) } ).filter(
		( place ) =>
			( place === subject ||
				// 五部门 can stand for their list.
				( place > subject &&
					tokens[ place - 1 ]!.key === '等' &&
					/^[\d两三四五六七八九十多]/.test(
						tokens[ place ]!.key
					) ) ||
				( opens( outline, place ) &&
					! isBound( outline, place ) &&
					( place > subject ||
						outline.roles[ place - 1 ] !== 't' ) ) ) &&
			! tokens.slice( from, place ).some( ( { key } ) => isLimit( key ) )
	);
}

/** The phrases that end at a word: a subject with or without its title, or a product with or without its maker. */
function phrasesTo( outline: Outline, last: number ): number[][] {
	const { clauseAt, roles } = outline;
	const clause = clauseAt[ last ]!;
	if ( last < clause.predicate ) {
		return startsOf( outline, clause )
			.filter( ( from ) => from <= last )
			.map( ( from ) => placesOf( { from, to: last + 1 } ) );
	}
	const [ name = '' ] =
		/[Nn](?:[Nnmfu]|v(?=[Nn]))*$/.exec(
			roles.slice( clause.predicate + 1, last + 1 )
		) ?? [];
	const object = placesOf( { from: last + 1 - name.length, to: last + 1 } );
	const maker = placesOf( { from: clause.subject, to: clause.predicate } );
	return name ? [ object, [ ...maker, ...object ] ] : [];
}

/** 美国8月 before 进口转跌5.1%. */
function lentTo( outline: Outline, clause: Clause, start: number ): number[][] {
	const lead = outline.clauses.find( ( { about } ) => about !== undefined );
	return lead && lead !== clause
		? placesOf( { from: lead.subject, to: lead.predicate } )
				.map( ( last ) =>
					placesOf( { from: lead.subject, to: last + 1 } )
				)
				.filter( ( phrase ) => mayJump( outline, phrase, start ) )
		: [];
}

/** 2021年 or 今年前10个月, where it is a clause of its own in the same sentence. */
function periodOf( outline: Outline, clause: Clause ): number[] | undefined {
	const { clauses, tokens, roles } = outline;
	const period = clauses.findLast(
		( { kind, from, to, text } ) =>
			kind === 'adjunct' &&
			to < clause.from &&
			tokens[ from ]!.sentence === tokens[ clause.from ]!.sentence &&
			( /^t[tfulm]*$/.test( roles.slice( from, to ) ) ||
				/^(?:\d{4}年)?\d+月?[-—至]\d+月份?$/.test( text ) ) &&
			/\d|[今去明]年|季度/.test( text ) &&
			! isToday( text )
	);
	return period && ! /^\d|^[今去明]年/.test( clause.text )
		? placesOf( period )
		: undefined;
}

export function openingsOf( outline: Outline, clause: Clause ): Opening[] {
	const { subject, predicate, refersBack, about, voice } = clause;
	const borrowing = (
		phrases: number[][],
		start: number,
		kind: Opening[ 'subject' ]
	): Opening[] =>
		phrases
			.filter(
				( phrase ) =>
					phrase.reduce(
						( sum, place ) =>
							sum + outline.tokens[ place ]!.key.length,
						0
					) <= LONGEST_SUBJECT
			)
			.map( ( borrowed ) => ( { borrowed, start, subject: kind } ) );
	const own = startsOf( outline, clause ).map(
		( start ): Opening => ( {
			borrowed: [],
			start,
			subject: start > subject ? 'shortened' : 'own',
		} )
	);
	if ( predicate > subject && ! refersBack ) {
		const period = periodOf( outline, clause );
		return [
			...own,
			...borrowing( period ? [ period ] : [], subject, 'dated' ),
			...borrowing( lentTo( outline, clause, subject ), subject, 'lent' ),
		];
	}
	// What a spokesman says will be done is not done by him.
	const onlySays =
		about !== undefined &&
		isSpeaker( outline, about, voice ) &&
		! /宣布|公[告布]|决定/.test( voice!.text );
	const phrase = textOf( outline.tokens, subject, predicate );
	const isFirstSaid =
		!! voice &&
		outline.clauses.find(
			( other ) => other.voice === voice && other.kind !== 'adjunct'
		) === clause;
	const isItself = phrase
		? /^(?:该?公司|我们|[他她其])$/.test( phrase )
		: ! ( voice && /显示$|报[道导]$|^根?据/.test( voice.text ) ) &&
		  ( isFirstSaid ||
				( ( onlySays || about === undefined ) &&
					COMMITS.test( clause.text ) ) );
	const lender = outline.clauseAt[ about ?? -1 ];
	const period =
		lender &&
		outline.tokens[ lender.from ]!.sentence ===
			outline.tokens[ clause.from ]!.sentence
			? periodOf( outline, lender )
			: undefined;
	// 各地将围绕重点领域，推出… shares its 将 as well as its subject.
	const mood =
		lender &&
		! phrase &&
		about! < lender.predicate &&
		outline.tokens[ lender.from ]!.sentence ===
			outline.tokens[ clause.from ]!.sentence &&
		/^[将拟]$/.test( outline.tokens[ lender.predicate ]?.key ?? '' ) &&
		/^[ap]p/.test( outline.roles.slice( lender.predicate ) ) &&
		outline.roles[ predicate ] === 'v'
			? [ lender.predicate ]
			: [];
	const lent =
		about === undefined || onlySays
			? []
			: phrasesTo( outline, about ).map( ( words ) => [
					...words,
					...mood,
			  ] );
	return [
		// The outline may have missed its subject, or have doubted a good one.
		...( predicate > subject || /[Nn]/.test( outline.roles[ subject ]! )
			? own
			: [] ),
		...borrowing(
			lent.flatMap( ( words ) =>
				period ? [ words, [ ...period, ...words ] ] : [ words ]
			),
			predicate,
			'borrowed'
		),
		...( /^(?:其|公司)./.test( phrase )
			? borrowing(
					lentTo( outline, clause, subject + 1 ),
					subject + 1,
					'lent'
			  )
			: [] ),
		...( isItself
			? [
					{
						borrowed: [],
						start: predicate,
						subject: 'lacking' as const,
					},
			  ]
			: [] ),
	];
}
