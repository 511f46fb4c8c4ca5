import type { Quantity } from '../../quantity.ts';
import { CARDINALS, scales } from '../../words/en/numerals.ts';
import { METRE, unit } from '../../words/units.ts';
import { tidy } from '../../precision.ts';
import { matchAt, matched, parser, quantity, type Scan } from '../scan.ts';
import { CONTINENTAL_DIGITS, DIGITS, readDigits } from './digits.ts';
import { share } from './shares.ts';

const GLYPHS: Record< string, number > = {
	'½': 1 / 2,
	'⅓': 1 / 3,
	'⅔': 2 / 3,
	'¼': 1 / 4,
	'¾': 3 / 4,
	'⅛': 1 / 8,
	'⅕': 1 / 5,
	'⅙': 1 / 6,
};

const A_DISTANCE =
	/[ -](?:high|tall|long|wide|deep|away|above|below|under|race|sprint|final|title|gold|hurdles|relay|free|back|breast|butterfly|medley|champion|record|waves?|drop|fall|cliff|tower|wall)/y;
const A_SUM_OF_MONEY = /(?<=[$£€¥₹] ?|\b(?:rs\.?|usd|eur|gbp) ?)/y;

/** Takes in the scale words after a numeral: "1.5 million", "2 lakh crore", "38M". */
export function withScale(
	figure: Quantity,
	{ text, folded }: Scan
): Quantity {
	const { span, value, step } = figure;
	const first = scales.after( folded, span.end );
	if ( ! first ) {
		return figure;
	}
	const letter =
		first.end - first.start === 1 ? text[ first.start ] : undefined;
	const apart = first.start > span.end;
	const isMoney = matchAt( A_SUM_OF_MONEY, folded, span.start ) !== null;
	if (
		! isMoney &&
		( ( letter && apart && letter !== 'k' ) ||
			letter === 't' ||
			folded.startsWith( 'grand', first.start ) )
	) {
		return figure;
	}
	const second = letter ? undefined : scales.after( folded, first.end );
	const stacked =
		second && second.value > first.value && second.end - second.start > 1;
	const scale = first.value * ( stacked ? second.value : 1 );
	const { end } = stacked ? second : first;
	const scaled = {
		value: tidy( value * scale ),
		step: tidy( step * scale ),
		scale,
		unit: undefined,
	};
	const whole = {
		...figure,
		...scaled,
		span: { ...span, end },
		extent: { ...span, end },
	};
	if ( isMoney || ! letter ) {
		return whole;
	}
	const plain = { value, step, scale: 1 };
	if ( letter.toLowerCase() === 'm' ) {
		const metres = { ...plain, unit: METRE };
		return matchAt( A_DISTANCE, folded, end )
			? { ...whole, ...metres, otherwise: [ scaled ] }
			: { ...whole, otherwise: [ metres ] };
	}
	const isRace =
		letter.toLowerCase() === 'k' &&
		matchAt( /[ -](?:run|race|walk)/y, folded, end );
	return isRace
		? {
				...whole,
				otherwise: [ { ...plain, unit: unit( 'length', 1_000 ) } ],
		  }
		: whole;
}

/** "2½", "2 1/2" and "3/4". */
export const digitFractions = parser(
	/(?<![\w/.,])(?:(\d{1,3})[ -]?)??(?:([½⅓⅔¼¾⅛⅕⅙])|(?<!\d)([1-9])[/⁄]([2-8]|10)(?:rds?|ths?)?(?![\w/]))/g,
	( match, scan ) => {
		const [ , whole, glyph, above, below ] = match;
		const part = glyph
			? GLYPHS[ glyph ] ?? 0
			: Number( above ) / Number( below );
		if ( part >= 1 ) {
			return undefined;
		}
		if (
			whole ||
			scan.words.unitsAfter.after(
				scan.folded,
				match.index + match[ 0 ].length
			)
		) {
			return withScale(
				matched( match, Number( whole ?? 0 ) + part, { step: 0.1 } ),
				scan
			);
		}
		return matched( match, 0, share( part, 'fraction' ) );
	}
);

const FIGURE = new RegExp(
	String.raw`(?<!\d)(${ CONTINENTAL_DIGITS }|${ DIGITS }|(?<![\w.])\.\d{1,9})((?:st|nd|rd|th)\b)?`,
	'g'
);

export const englishDigits = parser( FIGURE, ( match, scan ) => {
	const [ , digits = '', ending ] = match;
	const { value, step } = readDigits( digits );
	const figure = matched( match, value, { step } );
	if ( ending ) {
		figure.numeral.end -= ending.length;
		return { ...figure, kind: 'ordinal' };
	}
	const large = matchAt(
		/ (thousand|[mb]illion)th\b/y,
		scan.folded,
		figure.span.end
	);
	if ( large ) {
		const rank = value * ( CARDINALS.get( large[ 1 ] ?? '' ) ?? 1 );
		return quantity( match.index, large.index + large[ 0 ].length, rank, {
			kind: 'ordinal',
			form: 'words',
		} );
	}
	const isRank = matchAt(
		/(?<=\bno\. ?|\bno |#|\bnumber |\bq)/y,
		scan.folded,
		match.index
	);
	return isRank
		? { ...figure, kind: 'ordinal', otherwise: [ { kind: 'amount' } ] }
		: withScale( figure, scan );
} );
