import type { Engine } from '../check/engine.ts';
import type { Story } from '../check/story.ts';
import type { Strictness } from '../contract/faithfulness.ts';
import type { ForwardReference } from '../contract/shared.ts';
import type { Style } from '../contract/suggest.ts';

/** Doubtful candidates are offered only to make up this many. */
export const ENOUGH = 3;
/** The most of the shorter headline's words that two suggestions may share. */
export const TOO_ALIKE = 0.7;

export interface Brief {
	story: Story;
	/** The headline to rework. */
	headline?: string;
	maxLength: number;
	/** The kinds of teaser that the editor asked for by name, if any. */
	types?: ForwardReference[];
	/** The editor wants one style, or has seen the first suggestions, so the less promising angles are worth their time. */
	isThorough?: boolean;
	/** What the editor asked for and has seen, for a writer that chooses its candidates together. */
	wanted?: { count: number; styles: Style[]; exclude: string[] };
	strictness?: Strictness;
	engine: Engine;
	signal?: AbortSignal;
}

export type Opinion = 'sure' | 'doubtful' | 'false';

export interface Candidate {
	headline: string;
	/** The writer's own opinion, about -1.5 to 0. It orders the candidates, and proves nothing. */
	merit: number;
	/** Only worth offering to an editor who would otherwise have too few. */
	isSpare?: boolean;
	/** The writer's second look, once the candidate has been repaired and has passed the check. */
	proofread?: ( headline: string ) => Promise< Opinion >;
	/** The editor's own headline, which is welcome back repaired however like the others it is. */
	isOriginal?: boolean;
}

/** Batches of candidates, the most promising first. Each is made only when it is asked for. */
export type Source = AsyncIterable< Candidate[] > | Iterable< Candidate[] >;

export type Writer = ( brief: Brief ) => Record< Style, Source >;

/** In characters as a reader counts them, so that an emoji is one. */
export function lengthOf( headline: string ): number {
	return [ ...headline ].length;
}
