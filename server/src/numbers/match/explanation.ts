import { message, type Message } from '../messages.ts';
import { isDate, type Quantity } from '../quantity.ts';
import { operationOf, type Agreement } from './agreement.ts';

/** "A" or "no" says nothing without its noun. */
export function wordingOf( {
	standing,
	quote,
	counted,
	unit,
}: Quantity ): string {
	return standing === 'implied' && ! unit && quote.length <= 3
		? `${ quote }${ /^[a-z]/.test( counted ) ? ' ' : '' }${ counted }`
		: quote;
}

export function explanationOf( agreement: Agreement ): Message {
	const { claim, source, fit, value } = agreement;
	if ( fit === 'within' ) {
		return message( 'within', source.quote, claim.quote );
	}
	if (
		value !== source.value &&
		Math.abs( value ) !== Math.abs( source.value )
	) {
		return message( 'converted', source.quote, claim.quote );
	}
	if ( fit === 'rounded' ) {
		return message( 'rounded', source.text, claim.text );
	}
	if ( source.standing === 'implied' ) {
		return message( 'within', wordingOf( source ), claim.quote );
	}
	return operationOf( agreement ) === 'copy' ||
		( isDate( claim ) && claim.kind !== 'year' )
		? message( 'copied', source.quote )
		: message( 'converted', source.quote, claim.quote );
}
