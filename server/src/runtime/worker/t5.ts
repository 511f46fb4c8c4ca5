/** Runs the graphs of server/train/export_generator.py. */
import { LRUCache } from 'lru-cache';
import type { Tensor } from 'onnxruntime-node';
import { perLayer, release, type OpenGraph, type Tensors } from './graphs.ts';
import type { Step } from './search.ts';
import { floats, integers, rowsOf } from './session.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Ones and zeros: for each control, and for each token of the prompt. */
export interface Steering {
	controls: number[];
	focus: number[];
}

/** Reads a prompt, and starts a search with a group for each steering. That ends the search before it. */
export type Network = ( ids: number[], groups: Steering[] ) => Promise< Step >;

const LAYERS = 12;
const HEADS = 12;
// Each takes about 20 MB.
const PROMPTS_KEPT = 2;

export async function openT5(
	open: OpenGraph,
	vocabulary: Vocabulary
): Promise< Network > {
	const cacheNames = ( prefix: string ): string[] =>
		perLayer( prefix, LAYERS, 'keys', 'values' );
	const encoder = await open( 'encoder', cacheNames( 'cross' ) );
	const decoder = await open( 'decoder', cacheNames( 'present' ) );
	const embed = ( ids: number[] ): Tensor =>
		floats( vocabulary.embed( ids ), ids.length, vocabulary.width );
	const prompts = new LRUCache< string, Tensors >( {
		max: PROMPTS_KEPT,
		fetchMethod: ( key ) =>
			encoder.run( { embeddings: embed( JSON.parse( key ) ) } ),
		dispose: release,
	} );

	let past: Tensors = {};
	const keep = ( tensorFor: ( name: string ) => Tensor ): void => {
		release( past );
		past = Object.fromEntries(
			cacheNames( 'past' ).map( ( name ) => [ name, tensorFor( name ) ] )
		);
	};

	return async ( ids, groups ) => {
		const cross = await prompts.forceFetch( JSON.stringify( ids ) );
		keep( () =>
			floats( new Float32Array(), 1, HEADS, 0, vocabulary.width / HEADS )
		);
		return async ( rows ) => {
			const byRow = ( part: keyof Steering ): Tensor => {
				const width = groups[ 0 ]![ part ].length;
				const all = new Float32Array( rows.length * width );
				rows.forEach( ( { group }, row ) =>
					all.set( groups[ group ]![ part ], row * width )
				);
				return floats( all, rows.length, width );
			};
			const outputs = await decoder.run( {
				embeddings: embed( rows.map( ( { token } ) => token ) ),
				parents: integers( rows.map( ( { parent } ) => parent ) ),
				controls: byRow( 'controls' ),
				focus: byRow( 'focus' ),
				...cross,
				...past,
			} );
			keep( ( name ) => outputs[ name.replace( 'past', 'present' ) ]! );
			return rowsOf( outputs.log_probabilities );
		};
	};
}
