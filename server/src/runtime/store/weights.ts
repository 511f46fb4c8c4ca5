import { open } from 'node:fs/promises';
import { quantise } from './quantise.ts';
import type { Layout, PlainEntry, StackedEntry } from './recipe.ts';
import type { TensorFile } from './safetensors.ts';

/**
 * Tensors that the layout names are taken as they are. Any others are merged:
 * `X.lora_A.weight` and `X.lora_B.weight` into the layer whose `lora` is X.
 */
export interface Adapter {
	tensors: TensorFile;
	scale: number;
}

type Part = [ offset: number, content: Float32Array | Int8Array ];

function loraNames( lora: string ): [ string, string ] {
	return [ `${ lora }.lora_A.weight`, `${ lora }.lora_B.weight` ];
}

function merge(
	weights: Float32Array,
	[ rows, columns ]: [ number, number ],
	lora: string,
	{ tensors, scale }: Adapter
): void {
	const [ downName, upName ] = loraNames( lora );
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
		throw new Error( `The adapter does not fit the shape of ${ lora }.` );
	}
	for ( let row = 0; row < rows; row++ ) {
		const start = row * columns;
		// Two ranks at a time halves the passes over the row, which is most of the time that a build takes.
		for ( let r = 0; r < rank; r += 2 ) {
			const isPair = r + 1 < rank;
			const first = scale * up[ row * rank + r ]!;
			const second = isPair ? scale * up[ row * rank + r + 1 ]! : 0;
			const a = r * columns;
			const b = isPair ? a + columns : a;
			for ( let column = 0; column < columns; column++ ) {
				weights[ start + column ]! +=
					first * down[ a + column ]! + second * down[ b + column ]!;
			}
		}
	}
}

function shaped(
	source: TensorFile,
	owner: string,
	name: string,
	shape: number[]
): Float32Array {
	if ( source.shapeOf( name ).join() !== shape.join() ) {
		throw new Error(
			`The ${ owner }'s ${ name } is not the shape that the graph needs.`
		);
	}
	return source.read( name );
}

function plainParts(
	{ name, shape, offset }: PlainEntry,
	base: TensorFile,
	adapter?: Adapter
): Part[] {
	if ( adapter?.tensors.names.includes( name ) ) {
		return [
			[ offset, shaped( adapter.tensors, 'adapter', name, shape ) ],
		];
	}
	if ( ! base.names.includes( name ) ) {
		throw new Error(
			`Neither the adapter nor the base model has ${ name }.`
		);
	}
	return [ [ offset, shaped( base, 'base model', name, shape ) ] ];
}

function stackedParts(
	{ layers, shape, offset, block, scales }: StackedEntry,
	base: TensorFile,
	adapter?: Adapter
): Part[] {
	const [ rows, columns ] = shape;
	const each: [ number, number ] = [ rows / layers.length, columns ];
	const weights = new Float32Array( rows * columns );
	layers.forEach( ( { name, lora }, i ) => {
		const layer = shaped( base, 'base model', `${ name }.weight`, each );
		if ( adapter && lora ) {
			merge( layer, each, lora, adapter );
		}
		weights.set( layer, i * layer.length );
	} );
	if ( block === undefined || scales === undefined ) {
		return [ [ offset, weights ] ];
	}
	const quantised = quantise( weights, shape, block );
	return [
		[ offset, quantised.bytes ],
		[ scales, quantised.scales ],
	];
}

function adapterNamesOf( entry: Layout[ number ] ): string[] {
	return 'layers' in entry
		? entry.layers.flatMap( ( { lora } ) =>
				lora ? loraNames( lora ) : []
		  )
		: [ entry.name ];
}

export function sizeOfWeights( layout: Layout ): number {
	const last = layout.at( -1 )!;
	return 'layers' in last && last.scales !== undefined
		? last.scales + 4 * last.shape[ 0 ]
		: last.offset + last.shape.reduce( ( bytes, size ) => bytes * size, 4 );
}

/** Writes the file that the weightless graphs point into. */
export async function writeWeights(
	path: string,
	layout: Layout,
	base: TensorFile,
	adapter?: Adapter
): Promise< void > {
	const known = new Set( layout.flatMap( adapterNamesOf ) );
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
		for ( const entry of layout ) {
			const parts =
				'layers' in entry
					? stackedParts( entry, base, adapter )
					: plainParts( entry, base, adapter );
			for ( const [ offset, content ] of parts ) {
				// Unlike write(), writeFile() fails on a full disk rather than writing a part.
				await file.writeFile( new Uint8Array( offset - end ) );
				await file.writeFile( new Uint8Array( content.buffer ) );
				end = offset + content.byteLength;
			}
		}
		await file.sync();
	} finally {
		await file.close();
	}
}
