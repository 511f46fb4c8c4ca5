import type { Span } from '../../contract/shared.ts';

export interface Hit< T > extends Span {
	value: T;
}

/** Looks up fixed phrases in folded, lower-case text. The longest phrase wins. */
export interface Phrases< T > {
	/** The phrase that starts at `at`, or after one space or hyphen. */
	after: ( text: string, at: number ) => Hit< T > | undefined;
	/** The phrase that ends at `at`, or before one space or hyphen. */
	before: ( text: string, at: number ) => Hit< T > | undefined;
	within: ( text: string, span: Span ) => Hit< T >[];
}

/** Phrases separated by `|`, and what they mean. A space also matches a hyphen. */
export type Table< T > = [ string, T ][];

const NOT_INSIDE_A_WORD = '(?:(?<![a-z])|(?![a-z]))';

export function phrases< T >( table: Table< T > ): Phrases< T > {
	const meanings = new Map(
		table.flatMap( ( [ list, value ] ) =>
			list
				.split( '|' )
				.map( ( phrase ) => [ phrase.trim(), value ] as const )
		)
	);
	const choices = [ ...meanings.keys() ]
		.sort( ( a, b ) => b.length - a.length )
		.map( ( phrase ) =>
			phrase.replace( /[$+./()?]/g, '\\$&' ).replaceAll( ' ', '[ -]' )
		);
	const any = `${ NOT_INSIDE_A_WORD }(${ choices.join(
		'|'
	) })${ NOT_INSIDE_A_WORD }`;
	const forwards = new RegExp( `[ -]?${ any }`, 'y' );
	// Not a lookbehind, in which V8 does not keep the alternatives in order.
	const backwards = new RegExp( `${ any }([ -]?)$` );
	const reach =
		Math.max( ...[ ...meanings.keys() ].map( ( { length } ) => length ) ) +
		2;
	const anywhere = new RegExp( any, 'g' );

	const hit = ( phrase: string, end: number ): Hit< T > => ( {
		start: end - phrase.length,
		end,
		value: meanings.get( phrase.replaceAll( '-', ' ' ) ) as T,
	} );
	return {
		after( text, at ) {
			forwards.lastIndex = at;
			const phrase = forwards.exec( text )?.[ 1 ];
			return phrase ? hit( phrase, forwards.lastIndex ) : undefined;
		},
		before( text, at ) {
			const [ , phrase, gap = '' ] =
				backwards.exec( text.slice( Math.max( 0, at - reach ), at ) ) ??
				[];
			return phrase ? hit( phrase, at - gap.length ) : undefined;
		},
		within( text, { start, end } ) {
			const part = text.slice( start, end );
			const hits: Hit< T >[] = [];
			// matchAll would copy the pattern on every call.
			for ( let match; ( match = anywhere.exec( part ) );  ) {
				hits.push( hit( match[ 0 ], start + anywhere.lastIndex ) );
			}
			return hits;
		},
	};
}

export type WordList = Phrases< true >;

export function wordList( list: string ): WordList {
	return phrases( [ [ list, true ] ] );
}
