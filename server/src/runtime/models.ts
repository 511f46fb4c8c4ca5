import type { ForwardReference, Span } from '../contract/shared.ts';
import type { Commission, Composition } from '../headlines/chinese/compose.ts';

/** What the rest of the server may ask of the models, wherever they run. */
export interface Models {
	read: ( claim: Claim, signal?: AbortSignal ) => Promise< Reading >;
	/** The base model without our adapter: the baseline of the evaluations. */
	entail: ( pair: Pair, signal?: AbortSignal ) => Promise< Entailment >;
	/** A second opinion, in English only. */
	proofread: ( pair: Pair, signal?: AbortSignal ) => Promise< Entailment >;
	/** For each steer, the drafts that came to an end. */
	generate: ( prompt: Prompt, signal?: AbortSignal ) => Promise< Draft[][] >;
	/** Chinese headlines. */
	compose: (
		commission: Commission,
		signal?: AbortSignal
	) => Promise< Composition >;
	/** Of a wrapper: the models that give its answers, under which they are remembered. */
	origin?: Models;
}

export interface Claim {
	headline: string;
	/** An excerpt of the article, of one sentence or more. All of it is read. */
	sentences: string[];
}

/** Probabilities. */
export interface Reading {
	support: number;
	/** That a teaser has no payoff among the sentences. */
	bait: number;
	/** For each sentence, given that one is the payoff. */
	payoff: number[];
	/** Given that the headline is not supported. */
	faults: Record< Fault, number >;
	forwardReferences: Record< ForwardReference, number >;
	/** For each token of the headline: that the sentences do not support it. */
	tokens: ( Span & { doubt: number } )[];
}

export interface Pair {
	premise: string;
	hypothesis: string;
}

/** Probabilities, which add up to 1. */
export interface Entailment {
	entailment: number;
	neutral: number;
	contradiction: number;
}

export interface Prompt {
	/** Read up to 512 tokens, and only once however many prompts in a row have it. */
	text: string;
	steers: Steer[];
	maxTokens: number;
	/** What a draft loses, in log-probability, for taking a token that the text does not hold. */
	novelty?: number;
}

export interface Steer {
	/** Places in the list of headlines/english/controls.ts. */
	controls: number[];
	/** The words of the text to build on. */
	focus?: Span;
	/** Ways to write a figure. A draft is drawn to them, and cannot end without the start of one. */
	figure?: string[];
	/** The words to start with. */
	opening?: string;
	/** The most drafts wanted. */
	beams: number;
}

export interface Draft {
	text: string;
	/** The mean over its tokens, before any penalty. */
	logProbability: number;
	/** The log-probability of each token, and last of its end. */
	steps?: number[];
}

/** The downloaded models that a house can train. */
export const ADAPTED_NAMES = [ 'faithfulness', 'generator-en' ] as const;
export const MODEL_NAMES = [ ...ADAPTED_NAMES, 'proofreader-en' ] as const;
export type ModelName = ( typeof MODEL_NAMES )[ number ];

/** What can be wrong with a headline, in the order of server/train/heads.py. */
export const FAULTS = [
	'wrong-actor',
	'negated',
	'may-as-will',
	'allegation-as-fact',
	'rumour-as-fact',
	'correlation-as-cause',
	'overgeneralised',
	'invented-detail',
	'false-premise',
] as const;
export type Fault = ( typeof FAULTS )[ number ];
