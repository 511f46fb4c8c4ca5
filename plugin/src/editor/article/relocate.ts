import type { Span } from '../contract.ts';

/** A span with the text that it points into. */
export interface Quote extends Span {
	source: string;
}

export function textOf( { source, start, end }: Quote ): string {
	return source.slice( start, end );
}

// Without these, "41" would still be found after it had become "412" or "41.5".
function edgeGuards( { source, start, end }: Quote ): [ string, string ] {
	const before = source.slice( Math.max( start - 2, 0 ), start );
	return [
		/\d[.,]?$/.test( before ) ? '' : '(?<!\\d[.,]?)',
		/^[.,]?\d/.test( source.slice( end, end + 2 ) ) ? '' : '(?![.,]?\\d)',
	];
}

/**
 * Finds a quote in another rendering or a later version of its source.
 * When its words occur more or less often there, it gives up: a mark in the wrong place is worse than none.
 */
export function relocate( quote: Quote, target: string ): Span | undefined {
	if ( target === quote.source ) {
		return { start: quote.start, end: quote.end };
	}
	const words = textOf( quote )
		.trim()
		.split( /[\s|]+/ )
		.map( ( word ) => word.replace( /[\\^$.*+?()[\]{}]/g, '\\$&' ) )
		.join( '[\\s|]+' );
	const pattern = new RegExp( edgeGuards( quote ).join( words ), 'g' );
	const were = [ ...quote.source.matchAll( pattern ) ];
	const are = [ ...target.matchAll( pattern ) ];
	const match =
		are[ were.findIndex( ( { index } ) => index >= quote.start ) ];
	return match && were.length === are.length
		? { start: match.index, end: match.index + match[ 0 ].length }
		: undefined;
}
