import { SMALL_WORDS, titleCase } from 'title-case';

// The library's list is for books. News style capitalises any word of four letters, and adverbs.
const smallWords = new Set(
	[ ...SMALL_WORDS ].filter(
		( word ) => word.length < 4 && ! [ 'up', 'so' ].includes( word )
	)
);
// An apostrophe ends a plural far more often than a quotation.
const titleTerminators = new Set( '.!?:' );

const MIXED = /(?<![\p{L}\p{N}])\p{Ll}+\p{Lu}\p{L}*/gu;
const UNIT =
	/(?<=\d\s)(?:[kcmnµμ]?[mgl]|bn|tn|mph|kph|km\/h|mpg|ft|lbs?|oz|ppm|[ap]m|[ap]\.m)(?!\p{L})/gu;
const PARTICLE =
	/(?<=\p{Lu}\p{Ll}+ )(?:(?:de[lnr]?|d[aiou]|dos|l[ae]|v[ao]n|bin) )+(?=\p{Lu})|(?<=\s)[ae]l-(?=\p{Lu})/gu;
// A megawatt is not a milliwatt.
const SYMBOL = /(?<=\d\s?)(?:\p{Ll}\p{Lu}\p{L}*|[MGT]b\p{L}*|[µμ]\p{L})/gu;

/** `cased`, with what the patterns match in `headline` put back as it was. */
function keeping(
	patterns: RegExp[],
	headline: string,
	cased: string
): string {
	// Offsets into the headline must hold.
	if ( cased.length !== headline.length ) {
		return headline;
	}
	return patterns
		.flatMap( ( pattern ) => [ ...headline.matchAll( pattern ) ] )
		.reduce(
			( text, { 0: kept, index } ) =>
				text.slice( 0, index ) +
				kept +
				text.slice( index + kept.length ),
			cased
		);
}

export function inTitleCase( headline: string ): string {
	return keeping(
		[ MIXED, UNIT, PARTICLE ],
		headline,
		titleCase( headline, { locale: 'en', smallWords, titleTerminators } )
	);
}

export function inCapitals( headline: string ): string {
	return keeping(
		[ SYMBOL ],
		headline,
		headline.replace( /\p{sc=Latin}/gu, ( letter ) =>
			letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter
		)
	);
}
