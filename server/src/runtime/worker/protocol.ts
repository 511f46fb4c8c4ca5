import type { Provider } from '../../contract/health.ts';
import type {
	Commission,
	Composition,
} from '../../headlines/chinese/compose.ts';
import type { Settings } from '../../settings.ts';
import type {
	Claim,
	Draft,
	Entailment,
	ModelName,
	Pair,
	Prompt,
	Reading,
} from '../models.ts';
import type { CachedModel } from '../store/prepare.ts';
import type { Trial } from './probe.ts';

export interface Jobs {
	probe: { input: Provider; output: Trial };
	load: {
		input: { name: ModelName; model: CachedModel; provider: Provider };
		output: null;
	};
	/** A house's folder, or else the default one. */
	loadComposer: { input: { folder?: string }; output: null };
	prepare: {
		input: { model: CachedModel } & Pick< Settings, 'hub' >;
		output: null;
	};
	read: { input: Claim; output: Reading };
	entail: { input: Pair; output: Entailment };
	generate: { input: Prompt; output: Draft[][] };
	compose: { input: Commission; output: Composition };
}
export type JobName = keyof Jobs;

export type Request =
	| { id: number; job: JobName; input: unknown }
	| { id: number; job: 'cancel' };

export type Reply =
	| { id: number; output: unknown }
	| { id: number; error: string };
