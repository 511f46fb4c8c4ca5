/** Finds where a clause's subject ends. A dictionary cannot, since most verbs are nouns too. */
import { scoreOf, type Ranker } from '../ranker.ts';
import type { Word } from './words.ts';

/** How many of a clause's words are connectives, dates and opening quotation marks. */
export function openingOf( roles: string ): number {
	return /^(?:[ctq]|a(?=[Nr]))*/.exec( roles )![ 0 ].length;
}

/** That the predicate starts at `place`. The words are a clause without its opening. */
export function predicateFeatures(
	words: Word[],
	roles: string,
	place: number
): string[] {
	const keyAt = ( offset: number ): string => {
		const word = words[ place + offset ];
		return word && /figure|latin|term|title/.test( word.tag )
			? word.tag
			: word?.key ?? '|';
	};
	const roleAt = ( offset: number ): string => roles[ place + offset ] ?? '|';
	const [ before, after ] = [
		roles.slice( 0, place ),
		roles.slice( place + 1 ),
	];
	const kindsIn = ( part: string ): string =>
		[ ...new Set( part.replace( /[^avspd]/g, '' ) ) ].sort().join( '' );
	const [ key, role, isFirst ] = [ keyAt( 0 ), roleAt( 0 ), place === 0 ];
	return [
		`w ${ key }`,
		`w ${ key } ${ isFirst }`,
		`w ${ key } ${ roleAt( 1 ) }`,
		`w-1 ${ keyAt( -1 ) }`,
		`w+1 ${ keyAt( 1 ) }`,
		`first ${ key[ 0 ] } ${ key.length }`,
		`last ${ key.at( -1 ) }`,
		`last-1 ${ keyAt( -1 ).at( -1 ) }`,
		`tags ${ words[ place - 1 ]?.tag } ${ words[ place ]!.tag }`,
		`roles ${ roleAt( -1 ) }${ role }${ roleAt( 1 ) }`,
		`ahead ${ roles.slice( place, place + 4 ) }`,
		`before ${ kindsIn( before ) } ${ role }`,
		`after ${ after.replace( /[^avd]/g, '' ).slice( 0, 3 ) } ${ role }`,
		`opens ${ isFirst } ${ roles.slice( 0, 2 ) }`,
		`opens ${ isFirst } ${ words[ 0 ]!.key }`,
		`place ${ Math.min( place, 8 ) } ${ Math.min( after.length, 2 ) }`,
	];
}

/** Zero for a clause that has no subject. */
export function predicateOf(
	words: Word[],
	roles: string,
	ranker: Ranker
): number {
	const scores = words.map( ( _, place ) =>
		scoreOf( predicateFeatures( words, roles, place ), ranker )
	);
	return Math.max( 0, scores.indexOf( Math.max( ...scores ) ) );
}
