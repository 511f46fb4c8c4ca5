import { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Provider } from '../../contract/health.ts';

export interface SessionOptions
	extends Pick< InferenceSession.SessionOptions, 'preferredOutputLocation' > {
	/** Has 8-bit weights made unsigned at load. The products are the same, but slower, and never saturate. */
	unsigned?: boolean;
}

export function openSession(
	path: string,
	provider: Provider,
	{ unsigned = false, ...options }: SessionOptions = {}
): Promise< InferenceSession > {
	return InferenceSession.create( path, {
		...options,
		executionProviders: [ provider ],
		// Shapes differ from run to run, and DirectML does not allow it.
		enableMemPattern: false,
		// Faults arrive as exceptions; the log would only repeat them.
		logSeverityLevel: 4,
		extra: {
			session: {
				// The workers share the cores with each other and with WordPress.
				intra_op: { allow_spinning: '0' },
				x64quantprecision: unsigned ? '1' : '0',
			},
		},
	} );
}

export function floats( data: Float32Array, ...shape: number[] ): Tensor {
	return new Tensor( 'float32', data, shape );
}

export function integers( values: number[] ): Tensor {
	return new Tensor( 'int64', values, [ values.length ] );
}

/** The rows of a two-dimensional output. */
export function rowsOf( tensor: Tensor | undefined ): Float32Array[] {
	const { data, dims } = tensor!;
	const [ rows = 0, width = 0 ] = dims;
	return Array.from( { length: rows }, ( _, row ) =>
		( data as Float32Array ).subarray( row * width, ( row + 1 ) * width )
	);
}
