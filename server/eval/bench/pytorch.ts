/** The large models in PyTorch, under the server's own pipeline. The other side is server/train/bench_torch.py. */
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { engineOn, type Engine } from '../../src/check/engine.ts';
import type { ModelName, Models } from '../../src/runtime/models.ts';
import {
	locateModel,
	type CachedModel,
} from '../../src/runtime/store/prepare.ts';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';
import {
	entailmentBy,
	readingOf,
} from '../../src/runtime/worker/classifier.ts';
import { HEADS, type Logits } from '../../src/runtime/worker/deberta.ts';
import { generatorOn } from '../../src/runtime/worker/generator.ts';
import { openVocabulary } from '../../src/runtime/worker/vocabulary.ts';
import { readSettings } from '../../src/settings.ts';
import { TRAIN_FOLDER } from '../../src/training/python/environment.ts';

export interface Python {
	program: string;
	/** The folder of the base models. */
	bases: string;
	/** Ends its processes. */
	signal: AbortSignal;
}

type Ask = ( request: object ) => Promise< Float32Array[] >;

/** A function that takes so many bytes from the stream. */
function readerOf(
	stream: Readable
): ( length: number ) => Promise< ArrayBuffer > {
	const chunks: AsyncIterator< Uint8Array > =
		stream[ Symbol.asyncIterator ]();
	let rest: Uint8Array = new Uint8Array();
	return async ( length ) => {
		const bytes = new Uint8Array( length );
		for ( let filled = 0; filled < length;  ) {
			if ( rest.length === 0 ) {
				const { done, value } = await chunks.next();
				if ( done ) {
					throw new Error( 'PyTorch ended before it answered.' );
				}
				rest = value;
			}
			const part = rest.subarray( 0, length - filled );
			bytes.set( part, filled );
			filled += part.length;
			rest = rest.subarray( part.length );
		}
		return bytes.buffer;
	};
}

/** A process for each model, as the server has. */
function start( { program, bases, signal }: Python, part: string ): Ask {
	const child = spawn(
		program,
		[ join( TRAIN_FOLDER, 'bench_torch.py' ), part ],
		{
			env: {
				...process.env,
				HONEST_HEADLINES_BASES: bases,
				HF_HUB_DISABLE_PROGRESS_BARS: '1',
				TRANSFORMERS_VERBOSITY: 'error',
			},
			stdio: [ 'pipe', 'pipe', 'inherit' ],
			signal,
		}
	);
	// Either shows as an answer that does not come.
	child.on( 'error', () => {} ).stdin.on( 'error', () => {} );
	const take = readerOf( child.stdout );
	const whole = async (): Promise< number > =>
		new Uint32Array( await take( 4 ) )[ 0 ]!;
	const exchange: Ask = async ( request ) => {
		child.stdin.write( `${ JSON.stringify( request ) }\n` );
		const arrays = [];
		for ( let left = await whole(); left > 0; left-- ) {
			arrays.push( new Float32Array( await take( await whole() ) ) );
		}
		return arrays;
	};
	let last = Promise.resolve< Float32Array[] >( [] );
	return ( request ) => ( last = last.then( () => exchange( request ) ) );
}

function modelOf( name: ModelName ): CachedModel {
	return locateModel(
		join( MODELS_FOLDER, name ),
		readSettings().cacheFolder
	);
}

/** `transformers` is the library's own forward pass. `tuned` is ours, with every saving of the server's graphs but 8 bits. */
export function judgeIn(
	python: Python,
	way: 'transformers' | 'tuned'
): Models[ 'read' ] {
	const ask = start( python, way );
	const vocabulary = openVocabulary( modelOf( 'faithfulness' ) );
	return async ( claim ) => {
		const arrays = await ask( claim );
		const logits = Object.fromEntries(
			HEADS.map( ( head, i ) => [ head, [ ...arrays[ i ]! ] ] )
		);
		return readingOf( logits as Logits, claim.headline, vocabulary );
	};
}

export function generatorIn( python: Python ): Models[ 'generate' ] {
	const ask = start( python, 'generator' );
	const model = modelOf( 'generator-en' );
	return generatorOn(
		async ( ids, groups ) => {
			await ask( { ids, groups } );
			return ( rows ) =>
				ask( {
					rows: rows.map( ( { token, parent, group } ) => [
						token,
						parent,
						group,
					] ),
				} );
		},
		model,
		openVocabulary( model )
	);
}

export function proofreaderIn( python: Python ): Models[ 'proofread' ] {
	const ask = start( python, 'proofreader' );
	return entailmentBy(
		async ( pair ) => [ ...( await ask( pair ) )[ 0 ]! ],
		modelOf( 'proofreader-en' )
	);
}

export function engineWith( models: Partial< Models > ): Engine {
	const absent = (): Promise< never > =>
		Promise.reject(
			new Error(
				'The baseline lacks a model that the pipeline asked for.'
			)
		);
	return engineOn( {
		read: absent,
		entail: absent,
		proofread: absent,
		generate: absent,
		compose: absent,
		...models,
	} );
}
