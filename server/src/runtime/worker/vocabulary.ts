import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import type { CachedModel } from '../store/prepare.ts';
import { openTensors } from '../store/safetensors.ts';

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
	const { added_tokens: added, ...definition } = readJson< {
		added_tokens: { id: number; content: string; special: boolean }[];
	} >( baseFiles[ 'tokenizer.json' ] );
	const controls = added.filter( ( token ) => token.special );
	const special = controls.map( ( { id } ) => id );
	const tokenizer = new Tokenizer(
		{ ...definition, added_tokens: [] },
		readJson< object >( baseFiles[ 'tokenizer_config.json' ] )
	);
	const tensors = openTensors( baseFiles[ 'model.safetensors' ] );
	const width = tensors.shapeOf( recipe.embeddings )[ 1 ]!;
	const unknown = tokenizer.model!.unk_token_id!;

	return {
		width,
		special,
		idOf: ( token ) =>
			controls.find( ( { content } ) => content === token )!.id,
		pieceOf: ( id ) => tokenizer.id_to_token( id ) ?? '',
		// An article that holds "[SEP]" or "</s>" must not steer the model.
		encode: ( text ) =>
			tokenizer
				.encode( text.replace( /\s+/g, ' ' ).trim(), {
					add_special_tokens: false,
				} )
				.ids.map( ( id ) => ( special.includes( id ) ? unknown : id ) ),
		decode: ( ids ) =>
			ids.length
				? tokenizer.decode( ids, {
						clean_up_tokenization_spaces: false,
				  } )
				: '',
		embed( ids ) {
			const rows = new Float32Array( ids.length * width );
			ids.forEach( ( id, row ) =>
				rows.set( tensors.read( recipe.embeddings, id ), row * width )
			);
			return rows;
		},
	};
}
