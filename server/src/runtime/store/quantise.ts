/** The weights' side of server/train/eight_bit.py, which says why it is done this way. */

export interface Quantised {
	/** Transposed. */
	bytes: Int8Array;
	/** What one step is worth, for each row of the weights. */
	scales: Float32Array;
}

// Rows that are transposed together, so that the writes fall on whole cache lines.
const TILE = 64;

/** Multiplies each block by a Hadamard matrix of ones and minus ones, in place. */
function turn( values: Float32Array, block: number ): void {
	for ( let half = 1; half < block; half *= 2 ) {
		for ( let start = 0; start < values.length; start += 2 * half ) {
			for ( let i = start; i < start + half; i++ ) {
				const a = values[ i ]!;
				const b = values[ i + half ]!;
				values[ i ] = a + b;
				values[ i + half ] = a - b;
			}
		}
	}
}

function peakOf( values: Float32Array ): number {
	let peak = 0;
	for ( let i = 0; i < values.length; i++ ) {
		peak = Math.max( peak, Math.abs( values[ i ]! ) );
	}
	return peak;
}

/** Overwrites the weights. */
export function quantise(
	weights: Float32Array,
	[ rows, columns ]: [ number, number ],
	block: number
): Quantised {
	const bytes = new Int8Array( weights.length );
	const scales = new Float32Array( rows );
	const factors = new Float64Array( rows );
	for ( let first = 0; first < rows; first += TILE ) {
		const end = Math.min( rows, first + TILE );
		for ( let row = first; row < end; row++ ) {
			const values = weights.subarray(
				row * columns,
				( row + 1 ) * columns
			);
			turn( values, block );
			const peak = peakOf( values );
			factors[ row ] = peak ? 127 / peak : 0;
			scales[ row ] = peak / 127 / Math.sqrt( block );
		}
		for ( let column = 0; column < columns; column++ ) {
			for ( let row = first; row < end; row++ ) {
				bytes[ column * rows + row ] = Math.floor(
					weights[ row * columns + column ]! * factors[ row ]! + 0.5
				);
			}
		}
	}
	return { bytes, scales };
}
