import type { ForwardReference } from '../../contract/shared.ts';
import type { Style } from '../../contract/suggest.ts';

/** A model-written headline. */
export interface Rewrite {
	text: string;
	style: Style;
	types?: ForwardReference[];
	/** The offset in the body of the sentence that it rests on, or that pays it off. */
	from: number;
}

/** An article with its headlines. */
export interface Told {
	id: string;
	body: string;
	published?: string;
	rewrites: Rewrite[];
}
