import { lastPlace, roundTo, same, tidy } from '../precision.ts';
import { isCount, type Quantity, type Unit } from '../quantity.ts';

export function convert( value: number, from?: Unit, to?: Unit ): number {
	return from && to && from !== to
		? tidy(
				( ( value + ( from.offset ?? 0 ) ) * from.factor ) / to.factor -
					( to.offset ?? 0 )
		  )
		: value;
}

/** The last digit that the writer meant: 1,000 in "6,000". */
export function placeOf( { value, step, form }: Quantity ): number {
	return form === 'fraction' || form === 'ratio' || step < 1
		? step
		: lastPlace( Math.round( Math.abs( value ) / step ) ) * step;
}

/** How far the truth may lie from a figure that is honestly rounded. */
export function slackOf( figure: Quantity ): number {
	const { kind, step, bound, outcome } = figure;
	if ( kind !== 'amount' && kind !== 'multiple' ) {
		return 0;
	}
	const size = Math.abs( figure.value );
	if ( bound !== 'exact' ) {
		return Math.max(
			step / 2,
			Math.min( placeOf( figure ) / 2, size * 0.2 ),
			bound === 'about' ? size * 0.03 : 0
		);
	}
	// Nobody reads "20 dead" or "after 20 years" as 21.
	const isTally =
		size < ( outcome ? 1_000 : 100 ) &&
		( isCount( figure ) || figure.unit?.dimension === 'duration' );
	return isTally
		? step / 2
		: Math.max( step / 2, Math.min( placeOf( figure ) / 2, size * 0.06 ) );
}

export type Fit = 'equal' | 'rounded' | 'within';

/** Whether a value is near enough to be the one that the claim means. It may still be on the wrong side of a hedge. */
export function fitOf( claim: Quantity, value: number ): Fit | undefined {
	const { bound, top } = claim;
	if ( same( value, claim.value ) ) {
		return 'equal';
	}
	if ( top !== undefined ) {
		return value >= claim.value &&
			( bound === 'over' ? value < top : value <= top )
			? 'within'
			: undefined;
	}
	const slack = slackOf( claim );
	const excess =
		roundTo( ( value - claim.value ) / ( slack || 1 ), 1e-6 ) *
		( claim.value < 0 ? -1 : 1 );
	// A half rounds up: 2.5 is never 2.
	if ( slack && excess >= -1 && excess < 1 ) {
		return bound === 'exact' ? 'rounded' : 'within';
	}
	const size = Math.abs( claim.value );
	const room = Math.min( placeOf( claim ), size );
	const reach =
		{
			over: [ 0, Math.max( room, size * 0.1 ) ],
			under: [ -Math.max( room / 2, size * 0.15 ), 0 ],
			nearly: [ -size * 0.1, 0 ],
		}[ bound as string ] ?? [];
	const [ below = 0, above = 0 ] = reach;
	return value - claim.value > below && value - claim.value < above
		? 'within'
		: undefined;
}

/** Whether the value is on the side that the claim's hedge promises. */
export function keepsHedge(
	{ bound, value: limit }: Quantity,
	value: number
): boolean {
	if ( bound === 'over' ) {
		return value >= limit;
	}
	return (
		bound === 'exact' ||
		bound === 'about' ||
		Math.abs( value ) <= Math.abs( limit ) ||
		( bound === 'under' && value <= limit )
	);
}
