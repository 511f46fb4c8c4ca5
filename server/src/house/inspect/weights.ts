import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../contract/failure.ts';
import { MODELS_FOLDER } from '../../runtime/store/recipe.ts';
import { appealIn } from '../engine.ts';
import { broken, filesOf, type House } from '../folder.ts';
import { inspectAdapter } from './adapter.ts';
import { operatorsOf } from './graph.ts';

function inspectGraph( file: string, path: string ): void {
	const allowed = operatorsOf( readFileSync( join( MODELS_FOLDER, path ) ) );
	for ( const operator of operatorsOf( readFileSync( file ) ) ) {
		if ( ! allowed.has( operator ) ) {
			throw new Error(
				`it uses the operator ${ operator }, which the default model does not`
			);
		}
	}
}

/** A checksum shows only that a file is as its maker left it. This shows that it holds numbers and nothing else. */
export function inspectWeights( { folder, parts }: House ): void {
	for ( const path of filesOf( parts ) ) {
		const file = join( folder, path );
		try {
			if ( path.endsWith( '.safetensors' ) ) {
				inspectAdapter( file );
			} else if ( path.endsWith( '.onnx' ) ) {
				inspectGraph( file, path );
			} else if ( path.startsWith( 'appeal/' ) ) {
				appealIn( folder );
			} else {
				JSON.parse( readFileSync( file, 'utf8' ) );
			}
		} catch ( error ) {
			const cause = messageOf( error )
				.replaceAll( file, 'it' )
				.slice( 0, 300 );
			throw broken( `${ path } is refused (${ cause }).` );
		}
	}
}
