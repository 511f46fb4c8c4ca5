import type { Provider } from '../contract/health.ts';

export type Precision = 'int8' | 'fp32';

/** The 8-bit operators are the CPU's alone: a GPU would hand every layer back to it. */
export function precisionOn(
	provider: Provider,
	env: NodeJS.ProcessEnv = process.env
): Precision {
	const wanted = env.HONEST_HEADLINES_PRECISION?.toLowerCase() || 'auto';
	if ( wanted !== 'auto' && wanted !== 'fp32' ) {
		throw new Error(
			`HONEST_HEADLINES_PRECISION is "${ env.HONEST_HEADLINES_PRECISION }". Use auto or fp32`
		);
	}
	return wanted === 'auto' && provider === 'cpu' ? 'int8' : 'fp32';
}
