import type { Operation } from '../match/agreement.ts';
import { convert } from '../match/fit.ts';
import type { Inquiry } from '../match/inquiry.ts';
import { roundTo, tidy } from '../precision.ts';
import type { Quantity } from '../quantity.ts';
import { writeLike } from './write-like.ts';

const ROUNDINGS = { over: Math.floor, under: Math.ceil, nearly: Math.ceil };

/** Ways to write a value in place of the claim, best first. `isExact` keeps every digit. */
export function fixesFor(
	value: number,
	{ claim, passage }: Inquiry,
	isExact: boolean
): string[] {
	const leading = 10 ** Math.floor( Math.log10( Math.abs( value ) || 1 ) );
	const round = ROUNDINGS[ claim.bound as keyof typeof ROUNDINGS ];
	if ( round ) {
		const step = Math.max( leading / 10, Math.min( claim.step, 1 ) );
		return [
			writeLike(
				claim,
				tidy( round( tidy( value / step ) ) * step ),
				passage
			),
		];
	}
	// As fine as the claim was, but never fewer than two digits.
	const rounded = roundTo( value, Math.min( claim.step, leading / 10 ) );
	return ( isExact ? [ value, rounded ] : [ rounded ] ).map( ( each ) =>
		writeLike( claim, each, passage )
	);
}

/** Ways to put the body's figure in place of the claim. The model's operation says whether an editor would round it. */
export function fixesFrom(
	source: Quantity,
	inquiry: Inquiry,
	operation?: Operation
): string[] {
	const { claim } = inquiry;
	if ( claim.kind === 'score' ) {
		return [ source.parts.join( /\D+/.exec( claim.text )?.[ 0 ] ) ];
	}
	if ( claim.kind === 'time' || source.form === 'vague' ) {
		return [ source.text ];
	}
	const value =
		source.unit?.dimension === claim.unit?.dimension
			? convert( source.value, source.unit, claim.unit )
			: source.value;
	const isExact =
		value === source.value &&
		source.form !== 'fraction' &&
		( claim.scale === 1 ||
			( operation !== 'round' && claim.scale === source.scale ) );
	return fixesFor( value, inquiry, isExact );
}
