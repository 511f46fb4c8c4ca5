import {
	setUpPython,
	type Environment,
} from '../../server/src/training/python/environment.ts';
import { inCache } from '../site/paths.ts';

export type { Environment };

const HOLDS: Record< Environment, string > = {
	linters: 'ruff and mypy',
	training: 'PyTorch',
};

/** The `train` command uses the same environment, so PyTorch is installed once. */
export function pythonWith(
	environment: Environment,
	signal: AbortSignal
): Promise< string > {
	return setUpPython(
		inCache(),
		environment,
		( gigabytes ) =>
			console.error(
				`Installing ${ HOLDS[ environment ] } (about ${ gigabytes } GB)…`
			),
		signal
	);
}
