/** What the rest of the server may ask of the models, wherever they run. */
export interface Models {
	entail: ( pairs: Pair[], signal?: AbortSignal ) => Promise< Entailment[] >;
	generate: ( prompt: Prompt, signal?: AbortSignal ) => Promise< Draft[] >;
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
	/** Read up to 512 tokens, so the instruction goes first. */
	text: string;
	/** One draft for each: the words that it must start with, or an empty string. */
	openings: string[];
	maxTokens: number;
	/** What a draft loses, in log-probability, for each earlier draft that takes the same token at a step. */
	variety?: number;
	/** What a draft loses for taking a token that the prompt does not hold. */
	novelty?: number;
}

export interface Draft {
	text: string;
	/** False when it reached `maxTokens` before its end. */
	finished: boolean;
	/** The mean over its tokens, before any penalty. */
	logProbability: number;
}

export const MODEL_NAMES = [ 'faithfulness', 'generator-en' ] as const;
export type ModelName = ( typeof MODEL_NAMES )[ number ];
