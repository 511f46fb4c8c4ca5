// Types alone: a value from the contract would pull zod into the bundle.
export type { Check, CheckInput } from '../../../server/src/contract/check.ts';
export type { Reason } from '../../../server/src/contract/faithfulness.ts';
export type { FailureBody } from '../../../server/src/contract/failure.ts';
export type { Health } from '../../../server/src/contract/health.ts';
export type { NumberFinding } from '../../../server/src/contract/numbers.ts';
export type { Span } from '../../../server/src/contract/shared.ts';
export type {
	Remark,
	Style,
	SuggestInput,
	Suggestion,
	Summary,
} from '../../../server/src/contract/suggest.ts';
export type { ReasonCode } from '../../../server/src/faithfulness/messages.ts';
export type { MessageCode } from '../../../server/src/numbers/messages.ts';
