/** Teasers that are a statement with one fact taken out. */
import type { Outline } from '../outline.ts';
import type { Statement } from '../statements.ts';
import type { Blank } from './blanks/blank.ts';
import { blanksOf } from './blanks/index.ts';
import { ownWords, type Tease } from './tease.ts';

const MOST_BASES = 3;

function withBlank(
	{ from, to, words, type, answer, kind }: Blank,
	base: Statement,
	{ clauseAt, tokens, roles }: Outline
): Tease[] {
	const { pieces: all } = base;
	const clause = clauseAt[ from ]!;
	const at = all.findIndex(
		( { place } ) => place >= from && clauseAt[ place ] === clause
	);
	const holdsAnswer =
		from === to || all.some( ( { place } ) => place >= from && place < to );
	// A statement can have trimmed the verb that the question needs.
	const verb = roles.slice( 0, from ).lastIndexOf( 'v' );
	const lostVerb =
		clauseAt[ verb ] === clause &&
		! all.some(
			( { place } ) =>
				roles[ place ] === 'v' &&
				clauseAt[ place ] === clause &&
				place < from
		);
	if (
		at < 0 ||
		lostVerb ||
		! holdsAnswer ||
		clauseAt[ all.at( -1 )!.place ] !== clause
	) {
		return [];
	}
	const asks = type === 'interrogative';
	// After a colon, it would be the speaker who asks. 某公司：预计… can do without it.
	const colon = all.findIndex( ( { key } ) => key === ':' );
	const isFronted = all[ colon + 1 ]!.key === '预计';
	const before = all
		.slice( 0, at )
		.filter( ( _, index ) => ! isFronted || index !== colon );
	const after = all.slice( at ).filter( ( { place } ) => place >= to );
	if (
		( colon >= 0 && ( colon >= at || ( asks && ! isFronted ) ) ) ||
		[ ...before, ...after ].some(
			( { key } ) =>
				key === tokens[ answer ]!.key && ! words.includes( key )
		)
	) {
		return [];
	}
	return [
		{
			pieces: [
				...before,
				...ownWords( words ),
				...after,
				...( asks ? ownWords( '？' ) : [] ),
			],
			type,
			traits: [ 'blank', kind, `${ kind } ${ type }` ],
			base,
			answer,
		},
	];
}

export function blankingsOf(
	outline: Outline,
	statements: Statement[]
): Tease[] {
	const bases = statements.toSorted( ( a, b ) => b.usable - a.usable );
	return blanksOf( outline ).flatMap( ( blank ) =>
		bases
			.flatMap( ( base ) => withBlank( blank, base, outline ) )
			.slice( 0, MOST_BASES )
	);
}
