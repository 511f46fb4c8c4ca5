/** The moves that a draft may make. */
import {
	isSpeaker,
	keepsLimits,
	keepsMood,
	keepsSpeaker,
	keepsYear,
} from './claims.ts';
import {
	closes,
	isBound,
	needsModifier,
	opens,
	shortestEndings,
} from './cuts.ts';
import { isBare, mayAdd, mayJump, mayQuote, namesObject } from './joins.ts';
import type { Outline } from './outline.ts';
import type { Draft, Piece, Rules } from './search.ts';

const SHORTEST = 9;
/** Such a word needs something that the reader of a headline has not seen. */
const LEANS_BACK =
	/^(?:[该这那但].*|此(?!前).*|其间|有的|对方|还有|另有|上述|类似|同日|当[天日时]|[他她它我你]们|[我你它]|前者|后者|本次|[①-⑳])$/;
const ADDS = /^(?:[也还则又亦却便更]|同样|同时)$/;

export function leansBack( key: string ): boolean {
	return LEANS_BACK.test( key );
}

function placesIn( pieces: Piece[] ): number[] {
	return pieces.flatMap( ( { place } ) => ( place < 0 ? [] : place ) );
}

/** The places of the tokens since the last mark. */
function phraseOf( pieces: Piece[] ): number[] {
	return placesIn(
		pieces.slice( pieces.findLastIndex( ( { place } ) => place < 0 ) + 1 )
	);
}

function sizeOf( pieces: Piece[] ): number {
	return pieces.reduce( ( sum, { key } ) => sum + key.length, 0 );
}

/** Where a draft may start, jump and stop, and where it may go on after a mark. */
interface Syntax {
	starts: ( place: number ) => boolean;
	jumps: ( phrase: number[], to: number ) => boolean;
	adds: ( last: number, to: number ) => boolean;
	stops: ( phrase: number[] ) => boolean;
	/** Spares the beam the drafts that can never end. */
	isDeadEnd: ( draft: Draft, place: number ) => boolean;
}

function mayCopy(
	{ tokens, roles, clauseAt }: Outline,
	places: number[],
	place: number
): boolean {
	const { key } = tokens[ place ]!;
	const { kind, predicate } = clauseAt[ place ]!;
	const opensPredicate =
		place >= predicate && /^[at]*$/.test( roles.slice( predicate, place ) );
	return (
		roles[ place ] !== '.' &&
		kind !== 'unclaimed' &&
		! places.includes( place ) &&
		! LEANS_BACK.test( key ) &&
		! ( opensPredicate && ADDS.test( key ) )
	);
}

function endsSpeaker( outline: Outline, { pieces, order }: Draft ): boolean {
	const { clauses, clauseAt, roles } = outline;
	const [ first, last ] = [ pieces[ 0 ]!.place, pieces.at( -1 )!.place ];
	const goal = clauseAt[ order.focus[ 0 ] ?? -1 ];
	return (
		roles[ first ] !== 't' &&
		pieces.every(
			( { place } ) => clauseAt[ place ] === clauseAt[ last ]
		) &&
		last < clauseAt[ last ]!.predicate &&
		! pieces.some(
			( { place }, at ) =>
				( outline.tokens[ place ]!.tag === 'v' &&
					at < pieces.length - 1 ) ||
				outline.tokens[ place ]!.key.endsWith( '指' )
		) &&
		! /[时后]$/.test( outline.tokens[ last ]!.key ) &&
		( goal ? [ goal ] : clauses ).some( ( { voice } ) =>
			isSpeaker( outline, last, voice )
		)
	);
}

/** Whatever the syntax, no name or figure is split, and no claim loses what limits it. */
function rulesOf( outline: Outline, longest: number, syntax: Syntax ): Rules {
	const { roles, clauseAt, tokens } = outline;
	const isWhole = ( pieces: Piece[] ): boolean =>
		syntax.stops( phraseOf( pieces ) ) &&
		keepsSpeaker(
			outline,
			clauseAt[ pieces.at( -1 )!.place ]!,
			placesIn( pieces )
		);
	return {
		longest,
		allows( draft, { key, place } ) {
			const { pieces } = draft;
			const [ places, last ] = [ placesIn( pieces ), pieces.at( -1 ) ];
			if ( place < 0 ) {
				if ( ! last || last.place < 0 ) {
					return false;
				}
				return key === ':'
					? endsSpeaker( outline, draft )
					: key === '，' &&
							sizeOf( pieces ) >= SHORTEST - 1 &&
							! pieces.some( ( piece ) => piece.key === key ) &&
							isWhole( pieces );
			}
			if (
				! mayCopy( outline, places, place ) ||
				syntax.isDeadEnd( draft, place )
			) {
				return false;
			}
			if ( last && last.place >= 0 && place === last.place + 1 ) {
				return (
					tokens[ place ]!.sentence === tokens[ last.place ]!.sentence
				);
			}
			if (
				isBound( outline, place ) ||
				! keepsLimits( outline, places, place )
			) {
				return false;
			}
			if ( ! last ) {
				return syntax.starts( place );
			}
			if ( last.place >= 0 ) {
				return syntax.jumps( phraseOf( pieces ), place );
			}
			return last.key === ':'
				? mayQuote( outline, places.at( -1 )!, place )
				: syntax.adds( places.at( -1 )!, place );
		},
		accepts( { pieces, order: { focus } } ) {
			const places = placesIn( pieces );
			return (
				sizeOf( pieces ) >= SHORTEST &&
				pieces.at( -1 )!.place >= 0 &&
				( ! focus.length || focus.includes( places.at( -1 )! ) ) &&
				places.filter( ( place ) => roles[ place ] === 'q' ).length %
					2 ===
					0 &&
				isWhole( pieces ) &&
				keepsMood( outline, places ) &&
				keepsYear( outline, places )
			);
		},
	};
}

/** Every cut must be one that the outline can vouch for. */
export function strictRules( outline: Outline, longest: number ): Rules {
	const { clauseAt, tokens } = outline;
	const endingFrom = shortestEndings( outline );
	return rulesOf( outline, longest, {
		starts: ( place ) =>
			opens( outline, place ) ||
			( /^(?:latin|title|term|nz)$/.test( tokens[ place ]!.tag ) &&
				namesObject( outline, place ) ),
		jumps: ( phrase, to ) => mayJump( outline, phrase, to ),
		adds: ( last, to ) => mayAdd( outline, last, to ),
		stops: ( phrase ) =>
			closes( outline, phrase.at( -1 )! ) && ! isBare( outline, phrase ),
		isDeadEnd( { pieces, order }, place ) {
			const [ clause, goal ] = [
				clauseAt[ place ]!,
				clauseAt[ order.focus[ 0 ] ?? -1 ],
			];
			if ( goal && place > goal.to ) {
				return true;
			}
			const isLent =
				clause !== goal &&
				isBare( outline, [ ...phraseOf( pieces ), place ] );
			if ( clause.kind !== 'statement' || isLent ) {
				return false;
			}
			const after =
				goal && goal !== clause ? 1 + endingFrom( goal.predicate ) : 0;
			const mayYetName =
				place < clause.predicate &&
				isSpeaker( outline, clause.about ?? -1, clause.voice );
			return (
				sizeOf( pieces ) + endingFrom( place ) + after > longest ||
				( after > 0 && pieces.some( ( { key } ) => key === '，' ) ) ||
				! (
					mayYetName ||
					keepsSpeaker( outline, clause, placesIn( pieces ) )
				)
			);
		},
	} );
}

/** The outline is often wrong, so a draft that the network is sure of may go by the words alone. */
export function lenientRules( outline: Outline, longest: number ): Rules {
	const { clauseAt, clauses, roles, tokens } = outline;
	return rulesOf( outline, longest, {
		starts( place ) {
			const { from, subject, predicate, refersBack } = clauseAt[ place ]!;
			const opensSentence =
				tokens[ from - 1 ]?.sentence !== tokens[ from ]!.sentence ||
				clauseAt[ from - 1 ]!.kind !== 'statement';
			const skipped = roles.slice( from, place );
			return (
				opens( outline, place ) ||
				( opensSentence &&
					! refersBack &&
					/^[Nn]|^m[Nn]/.test( roles.slice( place ) ) &&
					( place === subject ||
						( skipped.endsWith( 'd' ) && place < predicate ) ) )
			);
		},
		jumps( phrase, to ) {
			const last = phrase.at( -1 )!;
			const cut = `${ roles[ last ] }[${ roles.slice( last + 1, to ) }]${
				roles[ to ]
			}`;
			// What describes a noun can go, but not a figure, a lone 的 or the word that places the noun.
			const dropsModifier = /^[Nnveu]\[(?:[Nnm&]+|[^.f]+d)\][Nn]/.test(
				cut
			);
			return (
				mayJump( outline, phrase, to ) ||
				( dropsModifier &&
					! isBound( outline, last + 1 ) &&
					! needsModifier( outline, to ) &&
					! /[vp]/.test(
						roles
							.slice( clauseAt[ last ]!.predicate, last )
							.replace( /^[atp]*v/, '' )
					) &&
					last >= clauseAt[ last ]!.predicate &&
					! /^[Nn]\[[vp]/.test( cut ) )
			);
		},
		adds: ( last, to ) =>
			mayAdd( outline, last, to ) ||
			( to === last + 2 &&
				clauseAt[ to ] ===
					clauses[ clauses.indexOf( clauseAt[ last ]! ) + 1 ] &&
				roles[ to ] !== 'c' ),
		stops( phrase ) {
			const last = phrase.at( -1 )!;
			const { to, kind } = clauseAt[ last ]!;
			return (
				last === to - 1 &&
				kind === 'statement' &&
				phrase.some( ( place ) => /[vf]/.test( roles[ place ]! ) )
			);
		},
		isDeadEnd: ( _, place ) => tokens[ place ]!.sentence > 1,
	} );
}
