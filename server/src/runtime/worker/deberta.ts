import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { floats, integers } from './session.ts';
import type { Vocabulary } from './vocabulary.ts';

export type Outputs = InferenceSession.ReturnType;

/** An article as the base model read it. */
export interface Past {
	/** Where each sentence starts, in tokens, and where the last one ends. */
	bounds: number[];
	/** Each layer's keys and values, under the names of the graph's inputs. */
	tensors: Record< string, Tensor >;
}

const counting = ( from: number, count: number ): number[] =>
	Array.from( { length: count }, ( _, i ) => from + i );

/** The two ways to run the graph of server/train/deberta_graph.py. */
export class Deberta {
	#session: InferenceSession;
	#vocabulary: Vocabulary;
	#nothing: Past[ 'tensors' ];

	constructor(
		session: InferenceSession,
		vocabulary: Vocabulary,
		heads: number
	) {
		this.#session = session;
		this.#vocabulary = vocabulary;
		// One masked token, since not every provider takes an empty tensor.
		const { width } = vocabulary;
		const blank = floats(
			new Float32Array( width ),
			heads,
			1,
			width / heads
		);
		this.#nothing = this.#pastFrom( () => blank );
	}

	/** The base model alone, on a text that starts with [CLS]. */
	readAlone( ids: number[] ): Promise< Outputs > {
		const places = [ 0, ...counting( 0, ids.length ) ];
		return this.#run( ids, 0, places, [ 0, 1 ], this.#nothing );
	}

	async readArticle( sentences: string[] ): Promise< Past > {
		const { encode, idOf } = this.#vocabulary;
		const ids = [ idOf( '[CLS]' ) ];
		const bounds = [
			ids.length,
			...sentences.map( ( sentence ) =>
				ids.push( ...encode( sentence ) )
			),
		];
		const outputs = await this.readAlone( [ ...ids, idOf( '[SEP]' ) ] );
		return {
			bounds,
			tensors: this.#pastFrom(
				( name ) => outputs[ name.replace( 'past', 'present' ) ]!
			),
		};
	}

	/** The headline brings its own [CLS], which takes the place of the article's. */
	readHeadline(
		tokens: number[],
		{ bounds, tensors }: Past
	): Promise< Outputs > {
		const { idOf } = this.#vocabulary;
		const ids = [ idOf( '[CLS]' ), ...tokens, idOf( '[SEP]' ) ];
		const length = bounds.at( -1 )! + 1;
		const places = [
			...counting( 0, length ),
			0,
			...counting( length, ids.length - 1 ),
		];
		return this.#run( ids, 1, places, bounds, tensors );
	}

	#pastFrom( tensorOf: ( name: string ) => Tensor ): Past[ 'tensors' ] {
		return Object.fromEntries(
			this.#session.inputNames
				.filter( ( name ) => name.startsWith( 'past.' ) )
				.map( ( name ) => [ name, tensorOf( name ) ] )
		);
	}

	#run(
		ids: number[],
		strength: 0 | 1,
		places: number[],
		bounds: number[],
		past: Past[ 'tensors' ]
	): Promise< Outputs > {
		const { embed, width } = this.#vocabulary;
		const all = places.length;
		const mask = new Float32Array( ids.length * all ).fill( 1 );
		ids.forEach( ( _, row ) => ( mask[ row * all ] = 0 ) );
		const count = bounds.length - 1;
		const sentences = new Float32Array( count * all );
		for ( let row = 0; row < count; row++ ) {
			sentences
				.subarray( row * all )
				.fill( 1, bounds[ row ], bounds[ row + 1 ] );
		}
		return this.#session.run( {
			embeddings: floats( embed( ids ), ids.length, width ),
			strength: floats( Float32Array.of( strength ), 1 ),
			places: integers( places ),
			mask: floats( mask, ids.length, all ),
			sentences: floats( sentences, count, all ),
			...past,
		} );
	}
}
