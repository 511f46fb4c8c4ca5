/** What decoding asks of the trained network, wherever it runs. server/train/pointer.py defines it. */

/** How far a draft has come. */
export interface Progress {
	/** A glue word's number, or the count of glue words plus the place of a token. */
	move: number;
	/** The place of the last token that was copied, or -1. */
	last: number;
	characters: number;
	/** For each token, 1 if its word has been written. */
	written: Float32Array;
	focus: Float32Array;
	/** The manner, the voice and the length. */
	controls: number[];
	hidden?: Float32Array;
}

export interface Memory {
	/** For each token: the chance that a headline copies it, and that it rests on its clause. */
	salience: { copied: number; focused: number }[];
	/** For each draft: the log-probability of every move, and the decoder's new state. */
	step: (
		drafts: Progress[]
	) => Promise< { chances: Float32Array[]; hidden: Float32Array[] } >;
}

/** Reads the rows of a source once, for any number of drafts. */
export type Network = ( rows: number[][] ) => Promise< Memory >;
