const FIGURE =
	/^(?:about |approx\.? |over |under |[约約])?[(<>~≈+−-]?\s?(?:[A-Z]{0,3}\p{Sc})?\s?[−-]?\d[\d.,'\s]*(?:%|\p{Sc}|[kKmM]|bn|[mb]illion|[万萬亿億]?[元人家]?)?\)?$/u;
const YEAR = /^(?:1[89]|20)\d\d$/;
const EXPONENT = /^-?\d(?:\.\d+)?e[+-]?\d{1,2}$/i;
const NO_VALUE = /^(?:n\/?a|nan|null|-?inf|[-–—.]{1,3}|#[A-Z/0]+[!?]?)$/i;

/** "Budget ($m)", "Rate, %" and 营收（万元） give their cells a unit. */
const UNIT_OF_LABEL =
	/\s*[(（[](?:in\s)?(?<currency>[A-Z]{0,2}\p{Sc}|USD|EUR|GBP)?\s?(?<unit>%|k|m|mn|bn|'?000s?|thousands?|millions?|billions?|km|kg|tonnes|[千万萬亿億]?(?:元|美元|人|吨|噸|家|户|戶)?)[)）\]]$|,?\s*(?<percent>%)$/iu;

/** A cell on one line, with its figure in plain digits. A mark for "no value" is an empty cell. */
export function tidy( cell: string ): string {
	const text = cell
		.replace( /[０-９．％]/g, ( wide ) => wide.normalize( 'NFKC' ) )
		.replace( /\s+/g, ' ' )
		.trim();
	if ( EXPONENT.test( text ) ) {
		return String( Number( text ) );
	}
	return NO_VALUE.test( text ) ? '' : text;
}

export function isFigure( cell: string ): boolean {
	return FIGURE.test( cell );
}

export function isYear( cell: string ): boolean {
	return YEAR.test( cell );
}

export function isUnit( cell: string ): boolean {
	return UNIT_OF_LABEL.exec( `(${ cell })` )?.index === 0;
}

/** Moves a label's unit to its figure. */
export function withUnit( label: string, cell: string ): [ string, string ] {
	const match = /^[−-]?[\d.,]+$/.test( cell ) && UNIT_OF_LABEL.exec( label );
	if ( ! match ) {
		return [ label, cell ];
	}
	const { currency = '', unit = '', percent = '' } = match.groups ?? {};
	const before = currency.replace( /[A-Z]$/i, '$& ' );
	const after = ( unit || percent )
		.replace( /^'?000s?$/, 'thousand' )
		.replace( /(thousand|illion)s$/i, '$1' )
		.replace( /^[a-z]{3}/i, ' $&' );
	return [ label.slice( 0, match.index ), before + cell + after ];
}
