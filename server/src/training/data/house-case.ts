import type { HeadlineCase } from '../../contract/suggest.ts';
import { headlineCase } from '../../contract/suggest.ts';
import { termsOf } from '../../text/terms.ts';

export function caseOf( headline: string ): HeadlineCase {
	if ( ! /\p{Ll}{3}/u.test( headline ) ) {
		return 'capitals';
	}
	const words = headline.match( /(?<=\s)\p{L}{4,}/gu ) ?? [];
	return words.some(
		( word ) => /^\p{Ll}+$/u.test( word ) && termsOf( word ).length > 0
	) || words.length < 2
		? 'sentence'
		: 'title';
}

/** The commonest way to capitalise, among English headlines. */
export function houseCaseOf( headlines: string[] ): HeadlineCase {
	const cases = headlines.map( caseOf );
	const votes = ( option: HeadlineCase ): number =>
		cases.filter( ( one ) => one === option ).length;
	return headlineCase.options.toSorted(
		( a, b ) => votes( b ) - votes( a )
	)[ 0 ]!;
}
