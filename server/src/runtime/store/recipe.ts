import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { messageOf } from '../../contract/failure.ts';

export const MODELS_FOLDER = fileURLToPath(
	new URL( '../../../../models', import.meta.url )
);

const pinnedFile = z.object( {
	bytes: z.int().positive(),
	sha256: z.hash( 'sha256' ),
} );
export type PinnedFile = z.infer< typeof pinnedFile >;

export const recipe = z.object( {
	format: z.literal( 1 ),
	base: z.object( {
		repository: z.string(),
		revision: z.hash( 'sha1' ),
		files: z.object( {
			'config.json': pinnedFile,
			'tokenizer_config.json': pinnedFile,
			'tokenizer.json': pinnedFile,
			'model.safetensors': pinnedFile,
		} ),
	} ),
	/** The token table. It stays in the base file, and rows are read as they are needed. */
	embeddings: z.string(),
	graphs: z.array( z.string() ),
	/** Our trained weights, beside the recipe. `scale` is alpha over rank, for those that are merged. */
	adapter: z.object( { file: z.string(), scale: z.number() } ).optional(),
} );
export type Recipe = z.infer< typeof recipe >;
export type BaseFile = keyof Recipe[ 'base' ][ 'files' ];

/** A tensor as the adapter or the base model holds it, in 32-bit floats. */
const plainEntry = z.object( {
	name: z.string(),
	shape: z.array( z.int() ),
	offset: z.int(),
} );
export type PlainEntry = z.infer< typeof plainEntry >;

/** Linear layers that run as one product: their weights one above the other, each with its update merged in. */
const stackedEntry = z.object( {
	layers: z.array(
		z.object( { name: z.string(), lora: z.string().optional() } )
	),
	shape: z.tuple( [ z.int(), z.int() ] ),
	offset: z.int(),
	/** With these two, the weights are in 8 bits: see quantise.ts. */
	block: z.int().optional(),
	scales: z.int().optional(),
} );
export type StackedEntry = z.infer< typeof stackedEntry >;

/** What goes where in weights.bin, in the order of the file. */
export const layout = z.array( z.union( [ plainEntry, stackedEntry ] ) );
export type Layout = z.infer< typeof layout >;

export function readModelFile< T >(
	folder: string,
	name: string,
	schema: z.ZodType< T >
): T {
	const file = join( folder, name );
	try {
		return schema.parse( JSON.parse( readFileSync( file, 'utf8' ) ) );
	} catch ( error ) {
		const cause =
			error instanceof z.ZodError
				? z.prettifyError( error )
				: messageOf( error );
		throw new Error( `${ file } cannot be read: ${ cause }` );
	}
}
