/** Shorter forms of one clause that still say the same. */
import { isLimit } from '../claims.ts';
import type { Clause } from '../clause.ts';
import { closes, isBound, isDroppable } from '../cuts.ts';
import { placesOf } from '../drafting.ts';
import type { Outline } from '../outline.ts';
import { textOf } from '../source.ts';

type Stretch = Pick< Clause, 'from' | 'to' >;

/** A clause of fewer characters is short enough as it is. */
const LONG = 15;
const MOST_CUTS = 3;
const DAY =
	/^(?:当地时间|北京时间)?[于在]?(?:当地时间|北京时间)?(?:(?:\d+月)?\d+日|[今昨][日天晚早]|近[日期]|日前|最近|目前|当[天日]|本?(?:周|星期)[一二三四五六日])?(?:[上下]午|晚[间上]?|凌晨)?$/;
const LEADS_TO_DATE =
	/^(?:[至到从自]|将[于在]?|截至|截止|[定已]于|[比较与和上下每个]|直到|今个)$/;
const FOLLOWS_DATE = /^(?:[起至到的前后]|以来|之[前后]|开始)$/;
const ADDS = /^(?:[也还则又亦却便更]|同样|同时)$/;

/** Whether the words only say that it happened now, which every headline implies. */
export function isToday( text: string ): boolean {
	return text.length > 1 && DAY.test( text );
}

function fillerIn( outline: Outline, clause: Clause ): number[] {
	const { tokens, roles } = outline;
	const own = roles.slice( clause.from, clause.to );
	const days = [ ...own.matchAll( /p?t+/g ) ].flatMap(
		( { 0: found, index } ) => {
			const from = clause.from + index;
			const to = from + found.length;
			const text = textOf( tokens, from, to );
			// Further down, a date may be what tells background from news. So does one that is to come.
			const tellsWhen =
				/\d/.test( text ) &&
				( tokens[ from ]!.sentence > 1 ||
					clause.text.includes( '将' ) );
			return isToday( text ) &&
				! tellsWhen &&
				to < clause.to &&
				! LEADS_TO_DATE.test( tokens[ from - 1 ]?.key ?? '' ) &&
				! FOLLOWS_DATE.test( tokens[ to ]!.key )
				? placesOf( { from, to } )
				: [];
		}
	);
	const words = placesOf( clause ).filter( ( place ) => {
		const { key } = tokens[ place ]!;
		if ( key === '该国' ) {
			return (
				place > clause.predicate && /[Nnm]/.test( roles[ place + 1 ]! )
			);
		}
		return key === '了'
			? place < clause.to - 1 &&
					tokens[ place - 1 ]!.key.length > 1 &&
					roles[ place - 1 ] === 'v'
			: ADDS.test( key ) &&
					place >= clause.predicate &&
					/^[at]*$/.test( roles.slice( clause.predicate, place ) ) &&
					/[avpt]/.test( roles[ place + 1 ] ?? '' ) &&
					! /^[有是]/.test( tokens[ place + 1 ]!.key );
	} );
	return [ ...days, ...words ];
}

/** The outline lets more go than a reader can spare. 导致[产品良莠不齐的]状况 leaves too little. */
export function isSpared(
	{ tokens, roles, clauseAt }: Outline,
	{ from, to }: Stretch
): boolean {
	const rest = textOf( tokens, to, clauseAt[ from ]!.to );
	const cut = roles.slice( from, to );
	if ( cut.endsWith( 'd' ) && cut.length > 1 ) {
		return (
			rest.length >= 5 &&
			! /^[vr]|v.*v/.test( cut ) &&
			! /^(?:[让使令在于到]|藉着|帮助|来自|概括|支持)$/.test(
				tokens[ from - 1 ]!.key
			)
		);
	}
	const text = textOf( tokens, from, to );
	const splitsList =
		/^[或、到至和及]/.test( rest ) ||
		/^[到至、]$/.test( tokens[ from - 1 ]!.key ) ||
		( text.includes( '、' ) &&
			! `${ text }${ rest[ 0 ] }`.includes( '等' ) );
	// 在争端[解决机制下] is only half of a phrase.
	return (
		! splitsList &&
		! /^[^p]{0,3}l/.test( cut.includes( 'p' ) ? roles.slice( to ) : '' )
	);
}

/** The longest stretches that can go, none overlapping another. */
function cutsIn( outline: Outline, clause: Clause ): Stretch[] {
	const { tokens } = outline;
	const found: Stretch[] = [];
	for ( let from = clause.subject + 1; from < clause.to; from++ ) {
		if ( closes( outline, from - 1 ) ) {
			found.push( { from, to: clause.to } );
		}
		for (
			let to = from + 1;
			to < clause.to &&
			! isBound( outline, from ) &&
			! isLimit( tokens[ to - 1 ]!.key );
			to++
		) {
			if (
				! isBound( outline, to ) &&
				isDroppable( outline, from, to ) &&
				isSpared( outline, { from, to } )
			) {
				found.push( { from, to } );
			}
		}
	}
	const sizeOf = ( { from, to }: Stretch ): number =>
		textOf( tokens, from, to ).length;
	const kept: Stretch[] = [];
	for ( const cut of found.sort( ( a, b ) => sizeOf( b ) - sizeOf( a ) ) ) {
		if (
			sizeOf( cut ) > 2 &&
			kept.every( ( { from, to } ) => cut.to < from || to < cut.from )
		) {
			kept.push( cut );
		}
	}
	return kept.slice( 0, MOST_CUTS );
}

/** The places of each form. The first has lost only its filler, and the last is the shortest. */
export function trimmingsOf( outline: Outline, clause: Clause ): number[][] {
	const filler = fillerIn( outline, clause );
	const whole = placesOf( clause ).filter(
		( place ) => ! filler.includes( place )
	);
	const cuts = clause.text.length < LONG ? [] : cutsIn( outline, clause );
	return [
		[],
		...cuts.map( ( cut ) => [ cut ] ),
		...( cuts.length > 1 ? [ cuts ] : [] ),
	].map( ( dropped ) =>
		whole.filter( ( place ) =>
			dropped.every( ( { from, to } ) => place < from || place >= to )
		)
	);
}
