import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import type { CachedModel } from '../store/prepare.ts';
import { openTensors } from '../store/safetensors.ts';
import { segmenterOf, type Unigram } from './unigram.ts';

export interface Vocabulary {
	/** The length of one token's embedding. */
	width: number;
	/** Control tokens, such as the end of a text. */
	special: number[];
	idOf: ( token: string ) => number;
	/** A token as the vocabulary spells it. */
	pieceOf: ( id: number ) => string;
	encode: ( text: string ) => number[];
	decode: ( ids: number[] ) => string;
	embed: ( ids: number[] ) => Float32Array;
}

export function readJson< T >( path: string ): T {
	return JSON.parse( readFileSync( path, 'utf8' ) ) as T;
}

export function openVocabulary( model: CachedModel ): Vocabulary {
	const { baseFiles, recipe } = model;
	const {
		added_tokens: added,
		model: unigram,
		...steps
	} = readJson< {
		added_tokens: { id: number; content: string; special: boolean }[];
		model: Unigram;
	} >( baseFiles[ 'tokenizer.json' ] );
	const controls = added.filter( ( token ) => token.special );
	const special = controls.map( ( { id } ) => id );
	const unknown = unigram.unk_id;
	const pieces = unigram.vocab.map( ( [ piece ] ) => piece );
	const segment = segmenterOf( unigram );
	// The library does the steps before and after the model, and so needs next to no vocabulary.
	const {
		normalizer,
		pre_tokenizer: split,
		decoder,
	} = new Tokenizer(
		{
			...steps,
			model: { ...unigram, vocab: unigram.vocab.slice( 0, unknown + 1 ) },
			added_tokens: [],
		},
		readJson< object >( baseFiles[ 'tokenizer_config.json' ] )
	);
	const tensors = openTensors( baseFiles[ 'model.safetensors' ] );
	const width = tensors.shapeOf( recipe.embeddings )[ 1 ]!;
	const pieceOf = ( id: number ): string => pieces[ id ] ?? '';

	return {
		width,
		special,
		idOf: ( token ) =>
			controls.find( ( { content } ) => content === token )!.id,
		pieceOf,
		encode( text ) {
			const normal: string = normalizer!(
				text.replace( /\s+/g, ' ' ).trim()
			);
			const parts: string[] = normal
				? split!( normal, { section_index: 0 } )
				: [];
			// An article that holds "[SEP]" or "</s>" must not steer the model.
			return parts
				.flatMap( segment )
				.map( ( id ) => ( special.includes( id ) ? unknown : id ) );
		},
		decode: ( ids ) => decoder!( ids.map( pieceOf ) ),
		embed( ids ) {
			const rows = new Float32Array( ids.length * width );
			ids.forEach( ( id, row ) =>
				rows.set( tensors.read( recipe.embeddings, id ), row * width )
			);
			return rows;
		},
	};
}
