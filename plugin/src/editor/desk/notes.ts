import { type Row, sourceBehind, standingDecision } from '../../ledger/row.ts';
import { rowExplanation } from '../../ledger/row-text.ts';
import type { Field } from '../article/draft.ts';
import type { Copy } from '../checking/answer.ts';
import type { Finding } from '../findings/finding.ts';

export interface DraftLedger {
	/** For a member of the desk. */
	ledger_url: string | null;
	/** Whether the post has a source or a decision. */
	is_at_desk: boolean;
	rows: Row[];
}

/** What the desk says, with the text that its offsets point into. */
export interface Notes extends DraftLedger {
	copy: Copy;
}

function isField( field: string ): field is Field {
	return field === 'headline' || field === 'excerpt' || field === 'body';
}

export function isCleared( { row }: Finding ): boolean {
	return !! row && !! standingDecision( row ) && ! row.is_open;
}

export function isMarkedWrong( { row }: Finding ): boolean {
	return row?.decision?.decision === 'wrong';
}

/** The desk's row for one of the editor's own findings. An edit to its words changes its key, and so leaves it without one. */
export function rowFor(
	finding: Finding,
	headline: string,
	{ rows }: Notes
): Row | undefined {
	return rows.find(
		( row ) =>
			row.field === finding.field &&
			( finding.kind === 'number'
				? row.number_key === finding.numberKey
				: row.kind === finding.kind && row.text === headline )
	);
}

/** The numbers that a source or a checker has spoken on. */
export function deskFindings( { copy, rows }: Notes ): Finding[] {
	return rows.flatMap( ( row ): Finding | [] => {
		const { key, field, span, status, fix } = row;
		if (
			! span ||
			! isField( field ) ||
			! (
				sourceBehind( row ) ||
				standingDecision( row ) ||
				status === 'flagged'
			)
		) {
			return [];
		}
		// That a number matches is no help once a checker has called it wrong.
		const isOverruled = status === 'supported' && row.is_open;
		return {
			id: key,
			key,
			kind: 'number',
			field,
			explanation: isOverruled ? '' : rowExplanation( row ),
			evidence: [],
			words: { source: copy[ field ], ...span },
			fix: fix ?? undefined,
			row,
		};
	} );
}
