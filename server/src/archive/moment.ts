import { fromCount, monthOf, type DateOrder } from './month.ts';

const CLOCK =
	/(?<![\d+-])(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s*([ap]\.?m\b)?/i;

function two( value: string | number = 0 ): string {
	return String( value ).padStart( 2, '0' );
}

function dayIn( date: string, month: number ): number {
	const yearFirst =
		/^\D*\d{3,4}\s*[-/.年]\s*\d\d?\s*[-/.月]\s*(\d\d?)/.exec( date ) ??
		/^\d{6}(\d\d)(?:T|$)/.exec( date );
	const [ first = 1, second = 1 ] = (
		date.match( /(?<![\d+])\d\d?(?!\d)/g ) ?? []
	).map( Number );
	if ( yearFirst ) {
		return Number( yearFirst[ 1 ] );
	}
	if ( /^\D*\d\d?([-/.])\d\d?\1/.test( date ) ) {
		return first === month ? second : first;
	}
	return /[a-z]{3}/i.test( date ) ? first : 1;
}

/** As `YYYY-MM-DD hh:mm:ss`, which sorts, in the date's own time zone. A date that could be read two ways is not guessed. */
export function momentOf(
	written: string,
	order?: DateOrder
): string | undefined {
	const month = monthOf( written, order );
	if ( ! month ) {
		return undefined;
	}
	const date = written.normalize( 'NFKC' );
	const counted = /^\d+(?:[.,]\d+)?$/.test( date ) && fromCount( date );
	if ( counted && counted.startsWith( month ) ) {
		return counted.slice( 0, 19 ).replace( 'T', ' ' );
	}
	const [ , hours = '0', minutes, seconds, suffix ] =
		CLOCK.exec( date ) ?? [];
	const half = suffix ?? /[上下]午/.exec( date )?.[ 0 ];
	const hour = half
		? ( Number( hours ) % 12 ) + ( /^[p下]/i.test( half ) ? 12 : 0 )
		: hours;
	const day = dayIn( date.replace( CLOCK, ' ' ), Number( month.slice( 5 ) ) );
	return `${ month }-${ two( day ) } ${ two( hour ) }:${ two(
		minutes
	) }:${ two( seconds ) }`;
}

/** The orders of day and month in which a date makes sense, where that matters. */
export function ordersOf( written: string ): DateOrder[] {
	const [ dmy, mdy ] = [
		monthOf( written, 'dmy' ),
		monthOf( written, 'mdy' ),
	];
	if ( dmy === mdy ) {
		return [];
	}
	return [
		...( dmy ? [ 'dmy' as const ] : [] ),
		...( mdy ? [ 'mdy' as const ] : [] ),
	];
}
