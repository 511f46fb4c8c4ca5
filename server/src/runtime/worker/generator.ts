import { setImmediate } from 'node:timers/promises';
import type { Provider } from '../../contract/health.ts';
import type { Span } from '../../contract/shared.ts';
import type { Models, Steer } from '../models.ts';
import type { CachedModel } from '../store/prepare.ts';
import { graphsOf } from './graphs.ts';
import { search } from './search.ts';
import { openT5, type Network, type Steering } from './t5.ts';
import { openVocabulary, readJson, type Vocabulary } from './vocabulary.ts';

interface Config {
	decoder_start_token_id: number;
	eos_token_id: number;
	n_positions: number;
	vocab_size: number;
}

/** A token, with the span of its word. */
type Token = Span & { id: number };

// The width of the graph's `controls`.
const CONTROLS = 32;

function steeringOf(
	{ controls, focus = { start: 0, end: 0 } }: Steer,
	tokens: Token[]
): Steering {
	return {
		controls: Array.from( { length: CONTROLS }, ( _, place ) =>
			Number( controls.includes( place ) )
		),
		focus: tokens.map( ( word ) =>
			Number( focus.start < word.end && word.start < focus.end )
		),
	};
}

/** Turns text into tokens and searches for drafts, whatever runs the network. */
export function generatorOn(
	network: Network,
	model: CachedModel,
	vocabulary: Vocabulary
): Models[ 'generate' ] {
	const config = readJson< Config >( model.baseFiles[ 'config.json' ] );
	const end = config.eos_token_id;

	const tokensOf = ( text: string ): Token[] =>
		[ ...text.matchAll( /\S+/g ) ]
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
		const prompt = tokensOf( text );
		const ids = prompt.map( ( { id } ) => id );
		const step = await network(
			ids,
			steers.map( ( steer ) => steeringOf( steer, prompt ) )
		);
		const unlessCancelled: typeof step = async ( rows ) => {
			// Inference blocks this thread, so word of a cancellation can arrive only between steps.
			await setImmediate( undefined, { signal } );
			return step( rows );
		};
		const groups = await search( unlessCancelled, {
			start: config.decoder_start_token_id,
			end,
			groups: steers.map( ( { opening = '', figure = [], beams } ) => ( {
				opening: vocabulary.encode( opening ),
				wanted: figure.flatMap( firstDigitsOf ),
				beams,
			} ) ),
			maxTokens,
			costs: costsFor( ids, novelty ),
		} );
		return groups.map( ( paths ) =>
			paths.map( ( { tokens, logProbability, steps } ) => ( {
				text: vocabulary.decode( tokens ),
				logProbability: logProbability / ( tokens.length + 1 ),
				steps,
			} ) )
		);
	};
}

export async function loadGenerator(
	model: CachedModel,
	provider: Provider
): Promise< Models[ 'generate' ] > {
	const vocabulary = openVocabulary( model );
	const network = await openT5(
		await graphsOf( model, provider ),
		vocabulary
	);
	return generatorOn( network, model, vocabulary );
}
