/** Drops the noise of binary fractions, so that 1.1 million equals 1,100,000. */
export function tidy( value: number ): number {
	return Number.isInteger( value )
		? value
		: Number( value.toPrecision( 14 ) );
}

/** The size of the last digit that is not zero: 100 for 2,300. */
export function lastPlace( value: number ): number {
	let place = 1;
	while ( value > 0 && value % ( place * 10 ) === 0 ) {
		place *= 10;
	}
	return place;
}

export function roundTo( value: number, step: number ): number {
	return tidy(
		Math.sign( value ) *
			Math.round( tidy( Math.abs( value ) / step ) ) *
			step
	);
}

export function same( a: number, b: number ): boolean {
	return Math.abs( a - b ) <= Math.abs( b ) * 1e-12;
}
