import type { Agreement } from '../match/agreement.ts';
import type { Inquiry, Verdict } from '../match/inquiry.ts';
import type { Quantity } from '../quantity.ts';

/** The claim has the body's value, and says something else with it. */
export type Misuse = (
	agreement: Agreement,
	inquiry: Inquiry
) => Verdict | undefined;

/** The claim has the digits of this source, and another value. */
export type Slip = (
	source: Quantity,
	inquiry: Inquiry
) => Verdict | undefined;
