import { join } from 'node:path';
import { MODELS_FOLDER } from '../store/recipe.ts';
import { floats, openSession } from './session.ts';

/** Whether this CPU clips products of signed 8-bit weights, as x64 does without VNNI. */
export async function saturates(): Promise< boolean > {
	const session = await openSession(
		join( MODELS_FOLDER, 'saturation.onnx' ),
		'cpu'
	);
	const { shares } = await session.run( {
		scales: floats( new Float32Array( 16 ).fill( 1 ), 16 ),
	} );
	await session.release();
	return ( shares!.data as Float32Array ).some(
		( share ) => Math.abs( share - 1 ) > 0.001
	);
}
