import { join } from 'node:path';
import type { Provider } from '../../contract/health.ts';
import { MODELS_FOLDER } from '../store/recipe.ts';
import { floats, openSession } from './session.ts';

const SIZE = 512;

export interface Trial {
	agrees: boolean;
	/** How many times faster than the CPU. */
	speedUp: number;
}

async function multiply(
	provider: Provider
): Promise< { product: Float32Array; milliseconds: number } > {
	const session = await openSession(
		join( MODELS_FOLDER, 'probe.onnx' ),
		provider
	);
	const values = Float32Array.from(
		{ length: SIZE * SIZE },
		( _, i ) => Math.sin( i * i ) / Math.sqrt( SIZE )
	);
	const feeds = { matrix: floats( values, SIZE, SIZE ) };
	// The first run compiles shaders.
	await session.run( feeds );
	const started = performance.now();
	const { product } = await session.run( feeds );
	return {
		product: product!.data as Float32Array,
		milliseconds: performance.now() - started,
	};
}

/** Does the same sums on a provider and on the CPU. */
export async function tryProvider( provider: Provider ): Promise< Trial > {
	const gpu = await multiply( provider );
	const cpu = await multiply( 'cpu' );
	return {
		agrees: cpu.product.every(
			( value, i ) => Math.abs( value - gpu.product[ i ]! ) < 0.01
		),
		speedUp: cpu.milliseconds / gpu.milliseconds,
	};
}
