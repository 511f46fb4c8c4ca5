import type { Engine } from '../check/engine.ts';
import type { House } from '../house/folder.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Settings } from '../settings.ts';
import { allot, type Allotment } from './budget.ts';
import type { Selection } from './data/select.ts';
import type { Opinions } from './feedback/gather.ts';
import type { Progress } from './progress.ts';
import type { Tell, TrainingRequest } from './request.ts';
import type { Work } from './work.ts';

/** What every stage of a run has to hand. */
export interface Run {
	request: TrainingRequest;
	selection: Selection;
	opinions: Opinions;
	live?: House;
	settings: Settings;
	runtime: Runtime;
	defaults: Engine;
	python: string;
	work: Work;
	progress: Progress;
	tell: Tell;
}

/** Time that an earlier stage did not use goes to the later ones. */
export function timesLeft(
	{ request, selection, progress }: Run,
	checker = false
): Allotment {
	const posts = Math.min(
		selection.heldOut.length,
		request.reportPosts ?? Infinity
	);
	return allot( progress.budget, progress.spent, { checker, posts } );
}
