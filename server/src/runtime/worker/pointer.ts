/** Runs the graphs of the Chinese generator, which server/train/package_zh.py writes. */
import { join } from 'node:path';
import { Tensor } from 'onnxruntime-node';
import type { Network, Progress } from '../../headlines/chinese/network.ts';
import { floats, openSession, rowsOf } from './session.ts';

function stacked( rows: Float32Array[] ): Float32Array {
	const width = rows[ 0 ]!.length;
	const all = new Float32Array( rows.length * width );
	rows.forEach( ( row, index ) => all.set( row, index * width ) );
	return all;
}

function whole( values: number[], ...shape: number[] ): Tensor {
	return new Tensor( 'int64', values, [ 1, ...shape ] );
}

export async function loadPointer( folder: string ): Promise< Network > {
	// So small a model would spend longer on its way to a GPU than on the CPU.
	const encoder = await openSession( join( folder, 'encoder.onnx' ), 'cpu' );
	const decoder = await openSession( join( folder, 'decoder.onnx' ), 'cpu' );
	return async ( rows ) => {
		const tokens = whole( rows.flat(), rows.length, rows[ 0 ]!.length );
		const { states, keys, salience } = await encoder.run( { tokens } );
		const blank = new Float32Array( states!.dims[ 2 ]! );
		const step = async ( drafts: Progress[] ) => {
			const count = drafts.length;
			const each = < Name extends keyof Progress >(
				name: Name
			): Progress[ Name ][] => drafts.map( ( draft ) => draft[ name ] );
			const marks = ( name: 'written' | 'focus' ): Tensor =>
				floats( stacked( each( name ) ), 1, count, rows.length );
			const { chances, after } = await decoder.run( {
				tokens,
				states: states!,
				keys: keys!,
				move: whole( each( 'move' ), count ),
				last: whole( each( 'last' ), count ),
				characters: whole( each( 'characters' ), count ),
				written: marks( 'written' ),
				focus: marks( 'focus' ),
				controls: whole( each( 'controls' ).flat(), count, 3 ),
				hidden: floats(
					stacked( each( 'hidden' ).map( ( row ) => row ?? blank ) ),
					count,
					blank.length
				),
			} );
			return { chances: rowsOf( chances ), hidden: rowsOf( after ) };
		};
		return {
			salience: rowsOf( salience ).map( ( [ copied, focused ] ) => ( {
				copied: copied!,
				focused: focused!,
			} ) ),
			step,
		};
	};
}
