import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { openTensors } from '../../runtime/store/safetensors.ts';

const WIDTH = { F32: 4, F16: 2 };
const size = z.int().min( 0 );
const entries = z.record(
	z.string(),
	z.object( {
		dtype: z.enum( [ 'F32', 'F16' ] ),
		shape: z.array( size ),
		data_offsets: z.tuple( [ size, size ] ),
	} )
);

/** The tensors must fill the file end to end, so that reading them takes no more memory than it does. */
function isWellFormed( bytes: Buffer ): boolean {
	try {
		const start = 8 + Number( bytes.readBigUInt64LE( 0 ) );
		const { __metadata__, ...header } = JSON.parse(
			bytes.toString( 'utf8', 8, start )
		);
		let end = 0;
		for ( const { dtype, shape, data_offsets: range } of Object.values(
			entries.parse( header )
		).sort( ( a, b ) => a.data_offsets[ 0 ] - b.data_offsets[ 0 ] ) ) {
			const length = shape.reduce(
				( all, one ) => all * one,
				WIDTH[ dtype ]
			);
			if ( range[ 0 ] !== end || range[ 1 ] !== end + length ) {
				return false;
			}
			end += length;
		}
		return end > 0 && start + end === bytes.length;
	} catch {
		return false;
	}
}

/** Whether its tensors fit the base model shows when it is merged, before a promotion. */
export function inspectAdapter( file: string ): void {
	if ( ! isWellFormed( readFileSync( file ) ) ) {
		throw new Error(
			'it is not a safetensors file of 16- or 32-bit floats'
		);
	}
	const tensors = openTensors( file );
	try {
		for ( const name of tensors.names ) {
			if ( ! tensors.read( name ).every( Number.isFinite ) ) {
				throw new Error(
					`${ name } holds values that are not numbers`
				);
			}
		}
	} finally {
		tensors.close();
	}
}
