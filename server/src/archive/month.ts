export const DATE_ORDERS = [ 'dmy', 'mdy' ] as const;
export type DateOrder = ( typeof DATE_ORDERS )[ number ];

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split( ' ' );
const DAY = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC( 1899, 11, 30 );

/** Taiwan counts years from 1912, in three digits. */
function fullYear( written: string ): number {
	const year = Number( written );
	if ( written.length === 2 ) {
		return year + ( year < 70 ? 2000 : 1900 );
	}
	return written.length === 3 ? year + 1911 : year;
}

function monthAt( year = '', month = 0 ): string | undefined {
	return month >= 1 && month <= 12 && fullYear( year ) >= 1000
		? `${ fullYear( year ) }-${ String( month ).padStart( 2, '0' ) }`
		: undefined;
}

function fromName( date: string ): string | undefined {
	const month = MONTHS.findIndex( ( name ) =>
		new RegExp( `(?<![a-z])${ name }`, 'i' ).test( date )
	);
	const year =
		/(?<![\d+:])\d{4}(?!\d)/.exec( date )?.[ 0 ] ??
		/^\d{1,2}\W[a-z]+\W(\d\d)\b/i.exec( date )?.[ 1 ];
	return year && monthAt( year, month + 1 );
}

/** A spreadsheet's day number, or Unix time in seconds or milliseconds, as ISO text. */
export function fromCount( date: string ): string | undefined {
	const count = Number( date.replace( ',', '.' ) );
	const time = {
		5: SPREADSHEET_EPOCH + count * DAY,
		10: count * 1000,
		13: count,
	}[ String( Math.floor( count ) ).length ];
	return time ? new Date( time ).toISOString() : undefined;
}

/** As `YYYY-MM`, in the date's own time zone. A date that could be read two ways is not guessed. */
export function monthOf(
	written: string,
	order?: DateOrder
): string | undefined {
	const date = written.normalize( 'NFKC' ).replace( /^(?:'|民[國国])/, '' );
	const yearFirst =
		/^(\d{3,4})\s*[-/.年]\s*(\d{1,2})(?!\d)/.exec( date ) ??
		/^(\d{4})(\d\d)\d\d(?:T|$)/.exec( date );
	if ( yearFirst ) {
		return monthAt( yearFirst[ 1 ], Number( yearFirst[ 2 ] ) );
	}
	const yearLast = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)/.exec( date );
	if ( ! yearLast ) {
		return fromName( date ) ?? fromCount( date )?.slice( 0, 7 );
	}
	const [ , first, , second, year ] = yearLast;
	const dmy = monthAt( year, Number( second ) );
	const mdy = monthAt( year, Number( first ) );
	if ( order ) {
		return { dmy, mdy }[ order ];
	}
	return dmy && mdy && dmy !== mdy ? undefined : dmy ?? mdy;
}
