import { closeSync, openSync, readSync } from 'node:fs';

interface Entry {
	dtype: string;
	shape: number[];
	data_offsets: [ number, number ];
}

export interface TensorFile {
	names: string[];
	shapeOf: ( name: string ) => number[];
	/** A tensor as 32-bit floats: all of it, or one row. */
	read: ( name: string, row?: number ) => Float32Array;
	close: () => void;
}

const FLOAT_OF_HALF = Float32Array.from( { length: 0x10000 }, ( _, half ) => {
	const sign = half < 0x8000 ? 1 : -1;
	const exponent = Math.floor( half / 0x400 ) % 0x20;
	const fraction = ( half % 0x400 ) / 0x400;
	if ( exponent === 0x1f ) {
		return fraction ? NaN : sign * Infinity;
	}
	return exponent
		? sign * 2 ** ( exponent - 15 ) * ( 1 + fraction )
		: sign * 2 ** -14 * fraction;
} );

function widen( halves: Uint16Array ): Float32Array {
	const floats = new Float32Array( halves.length );
	for ( let i = 0; i < halves.length; i++ ) {
		floats[ i ] = FLOAT_OF_HALF[ halves[ i ]! ]!;
	}
	return floats;
}

/** Reads tensors straight from the disk, so that a 1 GB file is never in memory. */
export function openTensors( path: string ): TensorFile {
	const file = openSync( path, 'r' );
	const bytesAt = ( position: number, length: number ): ArrayBuffer => {
		const bytes = new Uint8Array( length );
		if ( readSync( file, bytes, 0, length, position ) !== length ) {
			throw new Error( `${ path } is cut short.` );
		}
		return bytes.buffer;
	};
	const headerLength = new DataView( bytesAt( 0, 8 ) ).getUint32( 0, true );
	const { __metadata__, ...entries } = JSON.parse(
		new TextDecoder().decode( bytesAt( 8, headerLength ) )
	) as Record< string, Entry >;

	const entryOf = ( name: string ): Entry => {
		const entry = entries[ name ];
		if ( entry?.dtype !== 'F32' && entry?.dtype !== 'F16' ) {
			throw new Error(
				`${ path } has no 16- or 32-bit float tensor named ${ name }.`
			);
		}
		return entry;
	};

	return {
		names: Object.keys( entries ),
		shapeOf: ( name ) => entryOf( name ).shape,
		read( name, row ) {
			const { dtype, shape, data_offsets: range } = entryOf( name );
			const parts = row === undefined ? 1 : shape[ 0 ]!;
			const length = ( range[ 1 ] - range[ 0 ] ) / parts;
			const start = 8 + headerLength + range[ 0 ] + ( row ?? 0 ) * length;
			const bytes = bytesAt( start, length );
			return dtype === 'F16'
				? widen( new Uint16Array( bytes ) )
				: new Float32Array( bytes );
		},
		close: () => closeSync( file ),
	};
}
