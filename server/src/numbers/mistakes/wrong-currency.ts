import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import type { Quantity } from '../quantity.ts';
import type { Misuse } from './mistake.ts';

export function sameCurrency( a: Quantity, b: Quantity ): boolean {
	const [ ours, theirs ] = [ a.unit?.currencies, b.unit?.currencies ];
	return (
		! ours ||
		! theirs ||
		ours.some( ( currency ) => theirs.includes( currency ) )
	);
}

const SIGNS: Record< string, string > = {
	USD: '$',
	GBP: '£',
	EUR: '€',
	AUD: 'A$',
	CAD: 'C$',
	NZD: 'NZ$',
	HKD: 'HK$',
	SGD: 'S$',
	TWD: 'NT$',
	JPY: '¥',
	INR: '₹',
};

export const wrongCurrency: Misuse = ( { claim, source } ) => {
	if ( sameCurrency( claim, source ) ) {
		return undefined;
	}
	const signLength = claim.numeral.start - claim.span.start;
	const sign = SIGNS[ source.unit?.currencies?.[ 0 ] ?? '' ];
	return conflict(
		message( 'wrong_currency', source.quote ),
		[ source ],
		sign && signLength ? [ sign + claim.text.slice( signLength ) ] : []
	);
};
