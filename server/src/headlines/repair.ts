import type { Span } from '../contract/shared.ts';

/** The headline with each wrong number or name that has a known fix put right. */
export function withFixes(
	headline: string,
	findings: ( Span & { fix?: string } )[]
): string {
	return findings
		.toSorted( ( a, b ) => b.start - a.start )
		.reduce(
			( text, { start, end, fix } ) =>
				fix === undefined
					? text
					: text.slice( 0, start ) + fix + text.slice( end ),
			headline
		);
}
