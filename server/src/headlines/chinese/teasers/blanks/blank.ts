import type { ForwardReference } from '../../../../contract/shared.ts';
import type { Clause } from '../../clause.ts';
import type { Outline } from '../../outline.ts';

export interface Blank {
	from: number;
	/** The same as `from` when the words are only put in. */
	to: number;
	/** In Simplified characters. */
	words: string;
	type: ForwardReference;
	/** The place of a token of the answer. */
	answer: number;
	/** The finder that found it. */
	kind: string;
}

export type Finder = (
	outline: Outline,
	clause: Clause
) => Omit< Blank, 'kind' >[];

/** Where a pattern of roles occurs in a clause. */
export function stretches(
	{ roles }: Outline,
	{ from, to }: Clause,
	pattern: RegExp
): { from: number; to: number; answer: number }[] {
	return [ ...roles.slice( from, to ).matchAll( pattern ) ].map(
		( { 0: found, index } ) => ( {
			from: from + index,
			to: from + index + found.length,
			answer: from + index + found.length - 1,
		} )
	);
}
