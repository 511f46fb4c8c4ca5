/** Teasers, answer first: each holds back a fact that the article is known to give. */
import { Converter } from 'opencc-js/cn2t';
import type { ForwardReference } from '../../contract/shared.ts';

import type { Blank } from './blanks/blank.ts';
import { blanksOf } from './blanks/index.ts';
import { placesOf, type Desk } from './drafting.ts';
import { followUpsOf } from './follow-ups.ts';
import { quotingsOf } from './quoting.ts';
import type { Piece } from './search.ts';
import { anchorOf, fluencyOf, isSound, type Statement } from './statements.ts';

/** A statement can be longer than a headline when its list is about to go. */
const LONGEST_WITH_ANSWER = 52;

export interface Teaser {
	headline: string;
	merit: number;
	type: ForwardReference;
}

/** A teaser's own words are pieces with no place, in Simplified characters. */
export interface Tease {
	pieces: Pick< Piece, 'key' | 'place' >[];
	merit: number;
	type: ForwardReference;
}

const toTraditional = Converter( { from: 'cn', to: 'tw' } );

function isTraditional( { source }: Desk ): boolean {
	const han = source.tokens.filter( ( { key } ) =>
		/^\p{sc=Han}+$/u.test( key )
	);
	return (
		han.filter( ( { text, key } ) => text !== key ).length > han.length / 8
	);
}

function withBlank(
	{ from, to, words, type, answer, pull }: Blank,
	{ pieces: all, fluency }: Pick< Statement, 'pieces' | 'fluency' >,
	desk: Desk
): Tease[] {
	const { clauseAt, tokens, roles } = desk.outline;
	const clause = clauseAt[ from ]!;
	const at = all.findIndex(
		( { place } ) => place >= from && clauseAt[ place ] === clause
	);
	const holdsAnswer =
		from === to || all.some( ( { place } ) => place >= from && place < to );
	if (
		at < 0 ||
		! holdsAnswer ||
		clauseAt[ all.at( -1 )!.place ] !== clause
	) {
		return [];
	}
	// After a colon, it would be the speaker who asks. 某公司：预计… can do without it.
	const colon = all.findIndex( ( { key } ) => key === ':' );
	const before = all.slice( 0, at ).filter( ( _, index ) => index !== colon );
	const after = all.slice( at ).filter( ( { place } ) => place >= to );
	const kept = [ ...before, ...after ];
	const comma = before.findIndex( ( { key } ) => key === '，' );
	if (
		( colon >= 0 && ( colon >= at || all[ colon + 1 ]!.key !== '预计' ) ) ||
		kept.some(
			( { key } ) =>
				key === tokens[ answer ]!.key && ! words.includes( key )
		) ||
		// A figure in the first half leaves little to wonder about.
		before
			.slice( 0, Math.max( 0, comma ) )
			.some( ( { place } ) => roles.startsWith( 'fu', place ) ) ||
		! isSound( { fluency, anchor: anchorOf( { pieces: kept }, desk ) } )
	) {
		return [];
	}
	const own = ( key: string ): Tease[ 'pieces' ] => [ { key, place: -1 } ];
	return [
		{
			pieces: [
				...before,
				...own( words ),
				...after,
				...( type === 'interrogative' ? own( '？' ) : [] ),
			],
			merit:
				fluency +
				pull / 2 +
				desk.weightOf( clause ) / 2 -
				( comma < 0 ? 1 : 1.2 ),
			type,
		},
	];
}

async function blanked(
	desk: Desk,
	statements: Statement[]
): Promise< Tease[] > {
	const blanks = blanksOf( desk.outline );
	const lists = new Set(
		blanks
			.filter( ( { from, to } ) => to - from > 3 )
			.map( ( { from } ) => desk.outline.clauseAt[ from ]! )
	);
	const longer = await desk.draft(
		[ ...lists ].map( ( clause ) => ( {
			manner: 'plain',
			voice: 'rewrite',
			focus: placesOf( clause ),
		} ) ),
		LONGEST_WITH_ANSWER
	);
	const drafts = [
		...statements,
		...longer
			.map( ( draft ) => ( {
				...draft,
				fluency: fluencyOf( draft ),
				anchor: anchorOf( draft, desk ),
			} ) )
			.filter( isSound ),
	];
	return blanks.flatMap( ( blank ) =>
		drafts
			.flatMap( ( draft ) => withBlank( blank, draft, desk ) )
			.sort( ( a, b ) => b.merit - a.merit )
			.slice( 0, 1 )
	);
}

export async function teasersOf(
	desk: Desk,
	statements: Statement[]
): Promise< Teaser[] > {
	const inScript = isTraditional( desk ) ? toTraditional : String;
	return [
		...( await blanked( desk, statements ) ),
		...quotingsOf( desk, statements ),
		...followUpsOf( desk, statements ),
	]
		.map( ( { pieces, merit, type } ) => ( {
			headline: desk.textOf(
				pieces.map( ( { key, place } ) => ( {
					key: inScript( key ),
					place,
				} ) )
			),
			merit,
			type,
		} ) )
		.sort( ( a, b ) => b.merit - a.merit );
}
