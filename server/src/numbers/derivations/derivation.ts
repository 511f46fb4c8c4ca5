import type { Span } from '../../contract/shared.ts';
import type { Inquiry } from '../match/inquiry.ts';
import type { Message } from '../messages.ts';
import type { Quantity } from '../quantity.ts';

/** A value that the body implies, in the claim's unit. */
export interface Result {
	value: number;
	operands: Quantity[];
	/** Evidence that holds no quantity, such as the items of a list. */
	evidence?: Span[];
	/** The arithmetic, given the result as it should be shown. */
	explain: ( result: string ) => Message;
	/** The claim can only be about this, so another value is a mistake. */
	isMeant?: boolean;
}

/** Arithmetic on quantities that belong together. `inquiry.claim` is one reading of the figure. */
export type Derivation = ( inquiry: Inquiry ) => Result[];
