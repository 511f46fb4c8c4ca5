import type { Findings } from '../check/verdict.ts';
import type { RequestedStyle, Style } from '../contract/suggest.ts';

/** The wanted style that a headline has, if any. A plain headline may hold a number. */
export function styleOf(
	{ numbers, forwardReferences = [] }: Findings,
	wanted: RequestedStyle[]
): Style | undefined {
	if ( forwardReferences.length ) {
		return [ 'teaser' as const, ...forwardReferences ].some( ( type ) =>
			wanted.includes( type )
		)
			? 'teaser'
			: undefined;
	}
	if ( numbers.length && wanted.includes( 'number' ) ) {
		return 'number';
	}
	return wanted.includes( 'plain' ) ? 'plain' : undefined;
}

/** Each forward-reference type is a kind of teaser. */
export function familiesOf( wanted: RequestedStyle[] ): Style[] {
	return [
		...new Set(
			wanted.map( ( style ) =>
				style === 'plain' || style === 'number' ? style : 'teaser'
			)
		),
	];
}
