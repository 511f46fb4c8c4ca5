import type { ForwardReference } from '../../../contract/shared.ts';
import type { Wording } from '../drafting.ts';
import type { Statement } from '../statements.ts';

/** A teaser before it is rated. */
export interface Tease {
	pieces: Wording;
	type: ForwardReference;
	/** How it was made, for the rating. The first is its kind. */
	traits: string[];
	/** The statement that it was made from. */
	base?: Statement;
	/** The place of a token of its answer. */
	answer: number;
}

export function ownWords( key: string ): Wording {
	return [ { key, place: -1 } ];
}

const LONGEST_STORY = 26;

/** The news in one clause, for a teaser to go on from: the best wording, and a shorter one. */
export function storiesIn( statements: Statement[] ): Statement[] {
	const worthOf = ( { usable, overlap }: Statement ): number =>
		usable + 2 * overlap;
	const single = statements
		.filter(
			( { headline } ) =>
				! /[，：]/.test( headline ) &&
				headline.replace( /\w\w/g, '·' ).length <= LONGEST_STORY
		)
		.sort( ( a, b ) => worthOf( b ) - worthOf( a ) );
	const [ best ] = single;
	const shorter = single.find(
		( other ) =>
			other.headline.length < best!.headline.length - 3 &&
			worthOf( other ) > worthOf( best! ) - 0.5
	);
	return [ best ?? [], shorter ?? [] ].flat();
}
