import type { NumberFinding } from '../contract/numbers.ts';

/** The headline with each wrong number that has a known fix put right. */
export function withFixes(
	headline: string,
	numbers: NumberFinding[]
): string {
	return numbers
		.toSorted( ( a, b ) => b.start - a.start )
		.reduce(
			( text, { start, end, fix } ) =>
				fix === undefined
					? text
					: text.slice( 0, start ) + fix + text.slice( end ),
			headline
		);
}
