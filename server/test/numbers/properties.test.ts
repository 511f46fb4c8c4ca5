import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { numberFinding } from '../../src/contract/numbers.ts';
import { inChinese, inEnglish } from '../../src/numbers/fix/numerals.ts';
import {
	checkBody,
	checkNumbers,
	readArticle,
	readQuantities,
} from '../../src/numbers/index.ts';
import { findingsOf, flagsOf, langOf, model } from './newsroom.ts';

// Vitest fails a run whose worker does not answer for a minute.
afterEach( () => setImmediate() );

const SEEDED = { seed: 20_200_420, numRuns: 400 };

function spelled( value: number ): string {
	const [ size, word ] =
		(
			[
				[ 1e9, 'billion' ],
				[ 1e6, 'million' ],
				[ 1e3, 'thousand' ],
				[ 100, 'hundred' ],
			] as const
		 ).find( ( [ each ] ) => value >= each ) ?? [];
	if ( ! size ) {
		return inEnglish( value, false )!;
	}
	const rest = value % size;
	return [
		spelled( Math.floor( value / size ) ),
		word,
		...( rest && rest < 100 ? [ 'and' ] : [] ),
		...( rest ? [ spelled( rest ) ] : [] ),
	].join( ' ' );
}

function inCharacters( value: number ): string {
	const [ size, word ] =
		(
			[
				[ 1e8, '亿' ],
				[ 1e4, '万' ],
			] as const
		 ).find( ( [ each ] ) => value >= each ) ?? [];
	if ( ! size ) {
		return inChinese( value )!;
	}
	const rest = value % size;
	return (
		inCharacters( Math.floor( value / size ) ) +
		word +
		( rest && rest < size / 10 ? '零' : '' ) +
		( rest ? inCharacters( rest ) : '' )
	);
}

const grouped = ( value: number, locale = 'en' ) =>
	value.toLocaleString( locale, { maximumFractionDigits: 12 } );
const swapped = ( text: string, from: string, to: string ) =>
	text.replace(
		/./g,
		( character ) => to[ from.indexOf( character ) ] ?? character
	);

const FORMS: Record< string, ( value: number ) => string > = {
	digits: ( value ) => `It has ${ value } trees`,
	'groups of three': ( value ) => `It has ${ grouped( value ) } trees`,
	'Indian groups': ( value ) => `It has ${ grouped( value, 'en-IN' ) } trees`,
	'spaced groups': ( value ) => `It has ${ grouped( value, 'fr' ) } trees`,
	'English words': ( value ) => `It has ${ spelled( value ) } trees`,
	capitals: ( value ) => `IT HAS ${ spelled( value ).toUpperCase() } TREES`,
	millions: ( value ) => `It cost $${ grouped( value / 1e6 ) }M`,
	crores: ( value ) => `It cost Rs ${ grouped( value / 1e7 ) } crore`,
	万: ( value ) => `共有${ grouped( value / 1e4 ) }万人`,
	'full-width digits': ( value ) =>
		`共有${ swapped(
			String( value ),
			'0123456789',
			'０１２３４５６７８９'
		) }人`,
	'simplified characters': ( value ) => `共有${ inCharacters( value ) }人`,
	'traditional characters': ( value ) =>
		`共有${ swapped( inCharacters( value ), '万亿', '萬億' ) }人`,
	'financial characters': ( value ) =>
		`共計${ swapped(
			inCharacters( value ),
			'一二三四五六七八九十百千',
			'壹貳參肆伍陸柒捌玖拾佰仟'
		) }元`,
};

const sized = fc
	.integer( { min: 2, max: 10 } )
	.chain( ( digits ) => fc.integer( { min: 11, max: 10 ** digits } ) );

test.each( Object.keys( FORMS ) )(
	'a value written in %s reads back',
	( form ) => {
		fc.assert(
			fc.property( sized, ( value ) => {
				const text = FORMS[ form ]( value );
				expect(
					readQuantities( text, langOf( text ) ).map(
						( quantity ) => quantity.value
					)
				).toEqual( [ value ] );
			} ),
			SEEDED
		);
	}
);

test( 'any honest rounding is supported', () => {
	const styles = fc.constantFrom(
		[
			'The bridge cost $#.',
			'Bridge cost $#',
			{ notation: 'compact' },
			'en',
		] as const,
		[
			'The bridge cost $#.',
			'Bridge cost $#',
			{ notation: 'compact', compactDisplay: 'long' },
			'en',
		] as const,
		[ 'The bridge cost $#.', 'Bridge cost $#', {}, 'en' ] as const,
		[
			'大桥造价#元。',
			'大桥造价#元',
			{ notation: 'compact' },
			'zh-CN',
		] as const,
		[
			'大橋造價#元。',
			'大橋造價#元',
			{ notation: 'compact' },
			'zh-TW',
		] as const
	);
	fc.assert(
		fc.property(
			sized,
			fc.integer( { min: 2, max: 5 } ),
			styles,
			( value, digits, [ body, headline, options, locale ] ) => {
				const rounded = value.toLocaleString( locale, {
					...options,
					maximumSignificantDigits: digits,
				} );
				expect(
					findingsOf(
						headline.replace( '#', rounded ),
						body.replace( '#', grouped( value ) )
					)
				).toMatchObject( [ { status: 'supported' } ] );
			}
		),
		SEEDED
	);
} );

test( 'a percentage rounded to any place is supported, and one cut off is not', () => {
	fc.assert(
		fc.property(
			fc.integer( { min: 1_000, max: 99_999 } ),
			fc.constantFrom( 0, 1, 2 ),
			( thousandths, places ) => {
				const body = `The index fell ${ thousandths / 1_000 }%.`;
				const [ rounded, cut ] = [ Math.round, Math.floor ].map(
					( round ) =>
						(
							round( thousandths / 10 ** ( 3 - places ) ) /
							10 ** places
						).toFixed( places )
				);
				expect( flagsOf( `Index falls ${ rounded }%`, body ) ).toEqual(
					[]
				);
				// "40%" may be rounded to the nearest ten.
				if ( cut !== rounded && ! /^\d0$/.test( cut ) ) {
					expect(
						flagsOf( `Index falls ${ cut }%`, body )
					).toMatchObject( [ { fix: `${ rounded }%` } ] );
				}
			}
		),
		SEEDED
	);
} );

test( 'a headline with its fix applied is supported', () => {
	const stories = fc.constantFrom(
		[
			'The city will plant # trees. It has 9 parks.',
			'City to plant # trees',
		],
		[
			'The city will spend $# on trees.',
			'City to Spend More Than $# on Trees',
		],
		[ 'The flood killed # people and injured 7.', 'Flood kills nearly #' ],
		[ 'Fares rose from $40 to $#.', 'Fares rise #%' ],
		[ '全市将种植#棵树，新建9个公园。', '全市将种植#棵树' ],
		[ '該市將投入#元種樹。', '該市投入逾#元種樹' ]
	);
	const figures = ( lang: string ) =>
		fc
			.tuple( sized, fc.constantFrom( 'standard', 'compact' ) )
			.map( ( [ value, notation ] ) =>
				value.toLocaleString( lang, { notation } )
			);
	let fixes = 0;
	fc.assert(
		fc.property(
			stories.chain( ( story ) =>
				fc.tuple(
					fc.constant( story ),
					figures( langOf( story[ 0 ] ) ),
					figures( langOf( story[ 0 ] ) )
				)
			),
			( [ story, truth, claimed ] ) => {
				const [ body, headline ] = [
					story[ 0 ].replace( '#', truth ),
					story[ 1 ].replace( '#', claimed ),
				];
				for ( const { start, end, fix } of flagsOf(
					headline,
					body
				).filter( ( finding ) => finding.fix ) ) {
					fixes++;
					expect(
						findingsOf(
							headline.slice( 0, start ) +
								fix +
								headline.slice( end ),
							body
						)
					).toMatchObject( [ { status: 'supported' } ] );
				}
			}
		),
		SEEDED
	);
	expect( fixes ).toBeGreaterThan( SEEDED.numRuns / 2 );
} );

const PIECES = [
	...`0 1 7 12 500 2024 1,000 3.5 ½ １２ $ £ US$ % - − . , : / ( ) ' + k m bn st million dozen one twenty half third a of in to from by and
	about up rose fell doubles killed dead miles years May pm 一 两 三 十 百 万 亿 点 多 成 折 倍 分之 第 年 月 日 个 元 人 死 至 从 增 超 民國 ， 。 、 😀 İ \ud83d`.split(
		/\s+/
	),
	...[ ' ', ' ', ' ', ' ', ' ', ' ', '\n', '\0' ],
];
const jumble = fc
	.array(
		fc.tuple( fc.constantFrom( ...PIECES ), fc.constantFrom( '', ' ' ) ),
		{ maxLength: 40, size: 'max' }
	)
	.map( ( pieces ) => pieces.flat().join( '' ) );

test( 'offsets always slice to the text, whatever the input', () => {
	fc.assert(
		fc.property(
			jumble,
			jumble,
			fc.constantFrom( 'en', 'zh' ),
			fc.nat( 60 ),
			( headline, body, lang, cut ) => {
				const article = readArticle( body, lang, [
					{ start: cut, end: cut + 20 },
				] );
				for ( const [ text, findings ] of [
					[ headline, checkNumbers( headline, article, model ) ],
					[ body, checkBody( article, model ) ],
				] as const ) {
					let reached = 0;
					for ( const finding of findings.map( ( each ) =>
						numberFinding.parse( each )
					) ) {
						expect( finding.start ).toBeGreaterThanOrEqual(
							reached
						);
						expect( finding.text ).not.toBe( '' );
						expect( text.slice( finding.start, finding.end ) ).toBe(
							finding.text
						);
						expect( finding.explanation + finding.fix ).not.toMatch(
							/NaN|Infinity|∞|undefined./
						);
						expect(
							finding.evidence.every(
								( { start, end } ) =>
									start < end && end <= body.length
							)
						).toBe( true );
						reached = finding.end;
					}
				}
			}
		),
		{ ...SEEDED, numRuns: 3_000 }
	);
} );
