import { join } from 'node:path';
import type { Tensor } from 'onnxruntime-node';
import type { Provider } from '../../contract/health.ts';
import type { Models } from '../models.ts';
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

	async function readPrompt(
		ids: number[],
		signal?: AbortSignal
	): Promise< Step > {
		const cross = await encoder.run( { embeddings: embed( ids ) } );
		let past = cacheOf( () =>
			floats( new Float32Array(), 1, config.num_heads, 0, config.d_kv )
		);
		return async ( tokens, parents ) => {
			signal?.throwIfAborted();
			const outputs = await decoder.run( {
				embeddings: embed( tokens ),
				parents: integers( parents ),
				...cross,
				...past,
			} );
			past = cacheOf(
				( name ) => outputs[ name.replace( 'past', 'present' ) ]!
			);
			return rowsOf( outputs.log_probabilities );
		};
	}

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

	return async ( prompt, signal ) => {
		const ids = vocabulary
			.encode( prompt.text )
			.slice( 0, config.n_positions - 1 )
			.concat( end );
		const paths = await search( await readPrompt( ids, signal ), {
			start: config.decoder_start_token_id,
			end,
			openings: prompt.openings.map( vocabulary.encode ),
			maxTokens: prompt.maxTokens,
			costs: costsFor( ids, prompt.novelty ?? 0 ),
			variety: prompt.variety ?? 0,
		} );
		return paths.map( ( { tokens, finished, logProbability } ) => ( {
			text: vocabulary.decode( tokens ),
			finished,
			logProbability:
				logProbability / ( tokens.length + Number( finished ) ),
		} ) );
	};
}
