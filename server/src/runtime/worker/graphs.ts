import { join } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Provider } from '../../contract/health.ts';
import { precisionOn } from '../precision.ts';
import { prepareFullPrecision, type CachedModel } from '../store/prepare.ts';
import { saturates } from './saturation.ts';
import { openSession } from './session.ts';

export type Tensors = Record< string, Tensor >;

/** `carried` names the outputs that only other runs read. They stay on the GPU where the provider allows. */
export type OpenGraph = (
	name: string,
	carried?: string[]
) => Promise< InferenceSession >;

/** Opens a model's graphs in the precision that suits the provider. */
export async function graphsOf(
	model: CachedModel,
	provider: Provider
): Promise< OpenGraph > {
	const isFull = precisionOn( provider ) === 'fp32';
	const folder = isFull ? await prepareFullPrecision( model ) : model.folder;
	const unsigned = ! isFull && ( await saturates() );
	return ( name, carried = [] ) =>
		openSession( join( folder, `${ name }.onnx` ), provider, {
			unsigned,
			// onnxruntime-node has tensors on the device for this provider only.
			...( provider === 'webgpu' &&
				carried.length > 0 && {
					preferredOutputLocation: Object.fromEntries(
						carried.map( ( output ) => [ output, 'gpu-buffer' ] )
					),
				} ),
		} );
}

export function perLayer(
	prefix: string,
	layers: number,
	...parts: string[]
): string[] {
	return Array.from( { length: layers }, ( _, layer ) =>
		parts.map( ( part ) => `${ prefix }.${ layer }.${ part }` )
	).flat();
}

/** The garbage collector cannot see a GPU's memory. */
export function release( tensors: Tensors ): void {
	Object.values( tensors ).forEach( ( tensor ) => tensor.dispose() );
}
