import type { Quantity } from '../../quantity.ts';
import { matchAt, type Refiner, type Scan } from '../scan.ts';

const LETTERS_BEFORE = /(?<=(?<![a-z])([a-z]{1,20})(-| |))/y;
const LETTERS_AFTER = /[a-z]{1,12}/y;
const NOT_A_NAME =
	/^(?:top|under|over|mid|sub|near|to|and|or|of|in|for|pre|post|an?|aged?|plus|minus|than|by|early|late|x|vs|about)$/;

/** The letters that make digits a name, with `#` where the digits stand: "mh#", "#g". */
function nameOf(
	figure: Quantity,
	{ text, folded, lang, words }: Scan
): string | undefined {
	const { span, extent, unit, scale } = figure;
	const [ , before = '', gap ] =
		matchAt( LETTERS_BEFORE, folded, extent.start ) ?? [];
	const after =
		extent.end === figure.numeral.end
			? matchAt( LETTERS_AFTER, folded, extent.end )?.[ 0 ] ?? ''
			: '';
	const isMeasured = unit !== undefined || scale > 1;
	if (
		before &&
		gap !== ' ' &&
		( before + gap === 'a' || ! NOT_A_NAME.test( before ) ) &&
		! (
			isMeasured &&
			( lang === 'zh' ||
				gap === '-' ||
				span.start < figure.numeral.start )
		)
	) {
		return `${ before }#${ after }`;
	}
	if ( isMeasured ) {
		return undefined;
	}
	if ( after ) {
		return `#${ after }`;
	}
	const word = words.naming.before( folded, span.start );
	const counts = matchAt( words.plural, folded, span.end );
	if (
		word &&
		( ! counts || /[A-Z]/.test( text.slice( word.start, word.end ) ) )
	) {
		return `${ folded.slice( word.start, word.end ) }#`;
	}
	return lang === 'zh' &&
		before &&
		! counts &&
		/[A-Z][a-zA-Z]* $/.test(
			text.slice( Math.max( 0, span.start - 20 ), span.start )
		)
		? `${ before }#`
		: undefined;
}

/** In running text, "the Harbour 9 project" is probably a name, though no list knows it. */
const AFTER_A_PROPER_NOUN =
	/(?<=\b[a-z]{1,20},? (?:[A-Z][a-z]{1,20} ){0,2}[A-Z][A-Za-z]{1,20} )/y;
const IN_A_PROPER_NOUN =
	/(?<=\b[a-z]{4,20} (?:[A-Z][a-z]{1,20} ){0,2})[A-Z][a-z]/y;

function mayBeAName(
	{ span, unit, scale, form, kind }: Quantity,
	{ text, folded, words }: Scan
): boolean {
	if ( unit || scale > 1 || ( kind !== 'amount' && kind !== 'ordinal' ) ) {
		return false;
	}
	return form === 'words'
		? matchAt( IN_A_PROPER_NOUN, text, span.start ) !== null
		: matchAt( AFTER_A_PROPER_NOUN, text, span.start ) !== null &&
				/ [a-z]{4}/.test(
					text.slice( Math.max( 0, span.start - 40 ), span.end + 40 )
				) &&
				! matchAt( words.plural, folded, span.end );
}

/** A report on the fourth quarter seldom says so again. */
function namesAQuarter( { kind, span }: Quantity, { folded }: Scan ): boolean {
	return (
		kind === 'ordinal' &&
		matchAt(
			/[ -](?:quarter|qtr|half)\b|(?<=\bq\d)/y,
			folded,
			span.end
		) !== null
	);
}

export const names: Refiner = ( quantities, scan ) => {
	for ( const figure of quantities ) {
		const name =
			figure.form === 'digits' && figure.kind === 'amount'
				? nameOf( figure, scan )
				: undefined;
		if ( name ) {
			Object.assign( figure, {
				kind: 'name',
				counted: name,
				unit: undefined,
				otherwise: [],
			} );
		} else if (
			figure.standing === 'firm' &&
			( mayBeAName( figure, scan ) || namesAQuarter( figure, scan ) )
		) {
			figure.standing = 'soft';
		}
	}
	return quantities;
};
