import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Tensor } from 'onnxruntime-node';
import type { Provider } from '../../contract/health.ts';
import type { Span } from '../../contract/shared.ts';
import type { Models, Steer } from '../models.ts';
import type { CachedModel } from '../store/prepare.ts';
import { search, type Step } from './search.ts';
import { floats, integers, openSession, rowsOf } from './session.ts';
import { openVocabulary, readJson } from './vocabulary.ts';

interface Config {
	decoder_start_token_id: number;
	eos_token_id: number;
	n_positions: number;
	num_heads: number;
	d_kv: number;
	vocab_size: number;
}

interface Encoded {
	/** Each with the span of its word. */
	tokens: ( Span & { id: number } )[];
	cross: Record< string, Tensor >;
}

// The width of the graph's `controls`.
const CONTROLS = 32;
// Each takes about 20 MB.
const TEXTS_KEPT = 2;

export async function loadGenerator(
	model: CachedModel,
	provider: Provider
): Promise< Models[ 'generate' ] > {
	const config = readJson< Config >( model.baseFiles[ 'config.json' ] );
	const end = config.eos_token_id;
	const vocabulary = openVocabulary( model );
	const encoder = await openSession(
		join( model.folder, 'encoder.onnx' ),
		provider
	);
	const decoder = await openSession(
		join( model.folder, 'decoder.onnx' ),
		provider
	);
	const cacheNames = decoder.inputNames.filter( ( name ) =>
		name.startsWith( 'past.' )
	);
	const embed = ( ids: number[] ): Tensor =>
		floats( vocabulary.embed( ids ), ids.length, vocabulary.width );
	const cacheOf = (
		tensorFor: ( name: string ) => Tensor
	): Record< string, Tensor > =>
		Object.fromEntries(
			cacheNames.map( ( name ) => [ name, tensorFor( name ) ] )
		);

	const texts = new LRUCache< string, Encoded >( {
		max: TEXTS_KEPT,
		async fetchMethod( text ) {
			const tokens = [ ...text.matchAll( /\S+/g ) ]
				.slice( 0, config.n_positions )
				.flatMap( ( { 0: word, index: start } ) =>
					vocabulary.encode( word ).map( ( id ) => ( {
						id,
						start,
						end: start + word.length,
					} ) )
				)
				.slice( 0, config.n_positions - 1 )
				.concat( { id: end, start: 0, end: 0 } );
			const embeddings = embed( tokens.map( ( { id } ) => id ) );
			return { tokens, cross: await encoder.run( { embeddings } ) };
		},
	} );

	function stepperFor(
		{ tokens, cross }: Encoded,
		steers: Steer[],
		signal?: AbortSignal
	): Step {
		const controls = steers.map( ( steer ) =>
			Array.from( { length: CONTROLS }, ( _, place ) =>
				Number( steer.controls.includes( place ) )
			)
		);
		const focuses = steers.map( ( { focus = { start: 0, end: 0 } } ) =>
			tokens.map( ( word ) =>
				Number( focus.start < word.end && word.start < focus.end )
			)
		);
		let past = cacheOf( () =>
			floats( new Float32Array(), 1, config.num_heads, 0, config.d_kv )
		);
		return async ( rows ) => {
			signal?.throwIfAborted();
			const byRow = ( table: number[][] ): Tensor =>
				floats(
					Float32Array.from(
						rows.flatMap( ( { group } ) => table[ group ]! )
					),
					rows.length,
					table[ 0 ]!.length
				);
			const outputs = await decoder.run( {
				embeddings: embed( rows.map( ( { token } ) => token ) ),
				parents: integers( rows.map( ( { parent } ) => parent ) ),
				controls: byRow( controls ),
				focus: byRow( focuses ),
				...cross,
				...past,
			} );
			past = cacheOf(
				( name ) => outputs[ name.replace( 'past', 'present' ) ]!
			);
			return rowsOf( outputs.log_probabilities );
		};
	}

	const firstDigitsOf = ( text: string ): number[] =>
		vocabulary
			.encode( text )
			.filter( ( id ) => /\d/.test( vocabulary.pieceOf( id ) ) )
			.slice( 0, 1 );

	function costsFor( prompt: number[], novelty: number ): Float32Array {
		// The output layer is padded past the last real token.
		const costs = new Float32Array( config.vocab_size )
			.fill( novelty )
			.fill( Infinity, Math.max( ...vocabulary.special ) );
		prompt.forEach( ( id ) => ( costs[ id ] = 0 ) );
		vocabulary.special.forEach( ( id ) => ( costs[ id ] = Infinity ) );
		costs[ end ] = 0;
		return costs;
	}

	return async ( { text, steers, maxTokens, novelty = 0 }, signal ) => {
		const encoded = await texts.forceFetch( text );
		const groups = await search( stepperFor( encoded, steers, signal ), {
			start: config.decoder_start_token_id,
			end,
			groups: steers.map( ( { opening = '', figure = [], beams } ) => ( {
				opening: vocabulary.encode( opening ),
				wanted: figure.flatMap( firstDigitsOf ),
				beams,
			} ) ),
			maxTokens,
			costs: costsFor(
				encoded.tokens.map( ( { id } ) => id ),
				novelty
			),
		} );
		return groups.map( ( paths ) =>
			paths.map( ( { tokens, logProbability } ) => ( {
				text: vocabulary.decode( tokens ),
				logProbability: logProbability / ( tokens.length + 1 ),
			} ) )
		);
	};
}
