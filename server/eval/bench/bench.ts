import type { ServerAddress } from '../../../e2e/site/connect-site.ts';
import type { Published } from '../samples.ts';
import type { Python } from './pytorch.ts';
import type { Figure } from './timing.ts';

/** What each part of the benchmark is given. */
export interface Bench {
	/** Ours, on the CPU, with the English models loaded. */
	server: ServerAddress;
	/** An article that nothing has read yet. */
	fresh: () => Published;
	/** Sets up PyTorch on first use. */
	python: () => Promise< Python >;
	/** Aborts when the part is over. */
	signal: AbortSignal;
}

export type Part = ( bench: Bench ) => Promise< Figure[] >;
