import type { NumberFinding, Reason, Span } from '../editor/contract.ts';

export type Choice = 'verified' | 'wrong' | 'false_alarm' | 'reopened';

/** A source that has been removed has no name. */
export interface SourceName {
	id: number;
	name: string | null;
}

export interface Decision {
	decision: Choice;
	revision: number;
	note: string;
	source: SourceName | null;
	byline: string;
}

/** A sentence of the body or of a source. Only the desk is given a source's words. */
export interface Quotation {
	text: string | null;
	source: SourceName | null;
}

/** A number, or a finding about a whole headline, as includes/ledger/class-rows.php writes it. */
export interface Row {
	key: string;
	kind: 'number' | 'body_number' | 'unsupported' | 'teaser';
	field: string;
	place: string;
	text: string;
	span: Span | null;
	/** The server's key, which the editor's own checks carry too. */
	number_key: string | null;
	sentence: [ before: string, number: string, after: string ];
	status: NumberFinding[ 'status' ] | 'unchecked' | 'flagged';
	explanation: string;
	message: NumberFinding[ 'message' ] | null;
	fix: string | null;
	reasons: Reason[];
	evidence: Quotation[];
	is_open: boolean;
	decision: Decision | null;
}

/** The decision in force. Reopening is kept for its revision, and decides nothing. */
export function standingDecision( { decision }: Row ): Decision | undefined {
	return decision && decision.decision !== 'reopened' ? decision : undefined;
}

export function sourceBehind( { evidence }: Row ): SourceName | undefined {
	return evidence[ 0 ]?.source ?? undefined;
}
