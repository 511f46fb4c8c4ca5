import type { Quantity } from '../../quantity.ts';
import { CARDINALS, ORDINALS, SMALL, TENS } from '../../words/en/numerals.ts';
import { tidy } from '../../precision.ts';
import { matchAt, matched, parser } from '../scan.ts';
import { withScale } from './english-digits.ts';
import { share } from './shares.ts';

const anyOf = ( words: Iterable< string > ): string =>
	`(?:${ [ ...words ].join( '|' ) })\\b`;

const ONES = anyOf( SMALL.slice( 1, 10 ) );
const UNDER_100 = `(?:${ anyOf( TENS ) }(?:[ -]${ ONES })?|${ anyOf(
	SMALL
) })`;
const UNDER_1000 = `(?:(?:(?:${ UNDER_100 }|a)[ -])?hundred\\b(?:(?: and)?[ -]${ UNDER_100 })?|${ UNDER_100 })`;
const LARGE = anyOf( [
	'thousand',
	'lakh',
	'million',
	'crore',
	'billion',
	'trillion',
	'dozen',
] );
const CARDINAL = `(?:(?:(?:${ UNDER_1000 }|a)[ -])?${ LARGE }(?:[ -]${ LARGE })?(?:,? ${ UNDER_1000 } ${ LARGE }){0,3}(?:(?: and)? ${ UNDER_1000 })?|${ UNDER_1000 })`;

/** The value of number words, and the size of the scale word that ends them. */
function valueOf( written: string ): { value: number; scale: number } {
	let total = 0;
	let group = 0;
	let scale = 1;
	for ( const word of written.split( /[ ,-]+/ ) ) {
		const value = CARDINALS.get( word ) ?? ORDINALS.get( word );
		if ( value === undefined ) {
			continue;
		}
		const multiplies = value >= 100 || word === 'dozen';
		if ( value >= 1_000 ) {
			total =
				total && total < value
					? ( total + group ) * value
					: total + ( group || 1 ) * value;
			group = 0;
		} else {
			group = multiplies ? ( group || 1 ) * value : group + value;
		}
		scale = multiplies ? value : 1;
	}
	return { value: total + group, scale };
}

/** "Two and a half million", "half a dozen", "a quarter of a mile", "one point five". */
export const englishMixedNumbers = parser(
	new RegExp(
		`\\b(?:(${ UNDER_100 }|\\d{1,3})[ -]and[ -](?:a[ -](half|quarter)|(three)[ -]quarters)|(${ UNDER_100 }) point((?: ${ anyOf(
			SMALL.slice( 0, 10 )
		) }){1,4})|(?:(three)[ -]|a[ -])?(half|quarter)s?(?:(?: of)?[ -]an?\\b)?)\\b`,
		'g'
	),
	( match, scan ) => {
		const [ , whole, part, threeMore, units, decimals, three, lonePart ] =
			match;
		if ( units && decimals ) {
			const places = decimals
				.trim()
				.split( ' ' )
				.map( ( word ) => SMALL.indexOf( word ) );
			return withScale(
				matched(
					match,
					Number(
						`${ valueOf( units ).value }.${ places.join( '' ) }`
					),
					{ form: 'words', step: 0.1 ** places.length }
				),
				scan
			);
		}
		const fraction =
			( ( part ?? lonePart ) === 'half' ? 0.5 : 0.25 ) *
			( three || threeMore ? 3 : 1 );
		const figure = withScale(
			matched(
				match,
				fraction +
					( whole ? Number( whole ) || valueOf( whole ).value : 0 ),
				{ form: 'words', step: 0.1 }
			),
			scan
		);
		const measures =
			scan.words.unitsAfter.after( scan.folded, figure.span.end ) ??
			matchAt( /[ -]point/y, scan.folded, figure.span.end );
		if ( whole || figure.scale > 1 ) {
			return figure;
		}
		return measures
			? {
					...figure,
					standing: /point/.test(
						scan.folded.slice(
							figure.span.end,
							figure.span.end + 18
						)
					)
						? 'firm'
						: 'soft',
			  }
			: undefined;
	}
);

const DENOMINATORS =
	'third|quarter|fourth|fifth|sixth|seventh|eighth|ninth|tenth|twentieth';
const OF_SOMETHING =
	/ (?:of|more|less|fewer|higher|lower|off)\b| ?(?:[,.;]|$)| (?:in|as|to|since|after|over|last|this|say|are|have|were)\b/y;

const fractions = parser(
	new RegExp(
		`\\b(?:(${ ONES }|an?)[ -](${ DENOMINATORS }|half)(s)?|half|(?<=^|: )(third|quarter|fifth|tenth)(?= of))\\b`,
		'g'
	),
	( match, { folded } ) => {
		const [ written, above = 'a', under, plural, opening ] = match;
		const below = under ?? opening ?? 'half';
		const parts = CARDINALS.get( above ) ?? 1;
		const size =
			{ half: 2, quarter: 4 }[ below ] ?? ORDINALS.get( below ) ?? 1;
		const isShare =
			matchAt( OF_SOMETHING, folded, match.index + written.length ) !==
			null;
		const isRank = /^an?$/.test( above ) && ! isShare && below !== 'half';
		if (
			isRank ||
			parts >= size ||
			( parts > 1 && ! plural && ! written.includes( '-' ) ) ||
			matchAt(
				/(?<=(?:first|second|1st|2nd|last)[ -])|(?<= and )a half/y,
				folded,
				match.index
			)
		) {
			return undefined;
		}
		const isSure =
			folded.startsWith( ' of', match.index + written.length ) ||
			parts > 1;
		return matched( match, 0, {
			...share( parts / size, 'fraction' ),
			standing: isSure ? 'firm' : 'soft',
		} );
	}
);

const A_RUN =
	/[ -](?:straight|consecutive|successive|time|year|day|week|month|term|title|win|anniversary|birthday|largest|biggest|place|floor)\b/y;

const AFTER_A_NUMBER = new RegExp( `(?<=(?:\\d|${ UNDER_100 })-)`, 'y' );

const ordinals = parser(
	new RegExp(
		`\\b(?:(?:${ ONES } )?hundred(?: and)? (?!second))?(?:${ anyOf(
			TENS
		) }[ -](?=${ anyOf(
			[ ...ORDINALS.keys() ].slice( 1, 10 )
		) })(?!second (?!time|year))|${ UNDER_1000 }[ -](?=(?:hundred|thousand|[mb]illion)th))?${ anyOf(
			ORDINALS.keys()
		) }`,
		'g'
	),
	( match, { folded } ) => {
		const { value } = valueOf( match[ 0 ] );
		// In "a 30-second advert" it is a unit.
		if ( value === 2 && matchAt( AFTER_A_NUMBER, folded, match.index ) ) {
			return undefined;
		}
		const isSure =
			value > 3 ||
			( value > 1 &&
				matchAt( A_RUN, folded, match.index + match[ 0 ].length ) );
		return matched( match, value, {
			kind: 'ordinal',
			form: 'words',
			standing: isSure ? 'firm' : 'soft',
		} );
	}
);

const andAHalf = parser(
	new RegExp( `\\b(?:an?|${ UNDER_100 }) ${ LARGE } and a half\\b`, 'g' ),
	( match ) => {
		const { value, scale } = valueOf( match[ 0 ] );
		return matched( match, value + scale / 2, {
			form: 'words',
			scale,
			step: scale / 10,
		} );
	}
);

const folds = parser(
	new RegExp(
		`\\b(?:${ [ ...CARDINALS.keys() ].join( '|' ) })(?=fold\\b)`,
		'g'
	),
	( match ) =>
		matched( match, valueOf( match[ 0 ] ).value, { form: 'words' } )
);

const couples = parser(
	new RegExp( `\\ba couple (?:of )?(hundred|${ LARGE })`, 'g' ),
	( match ) =>
		matched( match, 2 * valueOf( match[ 1 ] ?? '' ).value, {
			form: 'words',
			bound: 'about',
		} )
);

const cardinals = parser(
	new RegExp( `\\b${ CARDINAL }`, 'g' ),
	( match ): Quantity => {
		const { value, scale } = valueOf( match[ 0 ] );
		const isBareScale =
			/^(?:hundred|thousand|[a-z]+illion|lakh|crore)$/.test( match[ 0 ] );
		return matched( match, tidy( value ), {
			form: 'words',
			scale,
			step: scale >= 1e6 ? scale : 1,
			standing: value <= 1 || isBareScale ? 'soft' : 'firm',
		} );
	}
);

export const englishWords = [
	andAHalf,
	fractions,
	ordinals,
	folds,
	couples,
	cardinals,
];
