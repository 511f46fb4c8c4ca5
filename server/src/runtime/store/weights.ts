import { open } from 'node:fs/promises';
import type { Layout } from './recipe.ts';
import type { TensorFile } from './safetensors.ts';

/**
 * Tensors that the layout names are taken as they are. Any others are merged:
 * `X.lora_A.weight` and `X.lora_B.weight` into the base tensor `X.weight`.
 */
export interface Adapter {
	tensors: TensorFile;
	scale: number;
}

function loraNames( name: string ): [ string, string ] {
	const layer = name.replace( /\.weight$/, '' );
	return [ `${ layer }.lora_A.weight`, `${ layer }.lora_B.weight` ];
}

function merge(
	weights: Float32Array,
	{ name, shape: [ rows = 0, columns = 0 ] }: Layout[ number ],
	{ tensors, scale }: Adapter
): void {
	const [ downName, upName ] = loraNames( name );
	if (
		! [ downName, upName ].some( ( part ) =>
			tensors.names.includes( part )
		)
	) {
		return;
	}
	const down = tensors.read( downName );
	const up = tensors.read( upName );
	const rank = tensors.shapeOf( downName )[ 0 ] ?? 0;
	if ( down.length !== rank * columns || up.length !== rows * rank ) {
		throw new Error( `The adapter does not fit the shape of ${ name }.` );
	}
	for ( let row = 0; row < rows; row++ ) {
		for ( let r = 0; r < rank; r++ ) {
			const factor = scale * up[ row * rank + r ]!;
			for ( let column = 0; column < columns; column++ ) {
				weights[ row * columns + column ]! +=
					factor * down[ r * columns + column ]!;
			}
		}
	}
}

/** Writes the file that the weightless graphs point into. */
export async function writeWeights(
	path: string,
	layout: Layout,
	base: TensorFile,
	adapter?: Adapter
): Promise< void > {
	const known = new Set(
		layout.flatMap( ( { name } ) => [ name, ...loraNames( name ) ] )
	);
	const stray = adapter?.tensors.names.find(
		( name ) => ! known.has( name )
	);
	if ( stray ) {
		throw new Error(
			`The adapter's ${ stray } fits no layer of the model.`
		);
	}
	const file = await open( path, 'w' );
	try {
		let end = 0;
		for ( const tensor of layout ) {
			const source = adapter?.tensors.names.includes( tensor.name )
				? adapter.tensors
				: base;
			if (
				source.shapeOf( tensor.name ).join() !== tensor.shape.join()
			) {
				throw new Error(
					`The ${ source === base ? 'base model' : 'adapter' }'s ${
						tensor.name
					} is not the shape that the graph needs.`
				);
			}
			const weights = source.read( tensor.name );
			if ( adapter ) {
				merge( weights, tensor, adapter );
			}
			// Unlike write(), writeFile() fails on a full disk rather than writing a part.
			await file.writeFile( new Uint8Array( tensor.offset - end ) );
			await file.writeFile( new Uint8Array( weights.buffer ) );
			end = tensor.offset + weights.byteLength;
		}
		await file.sync();
	} finally {
		await file.close();
	}
}
