import type { Problem } from '../api/problem.ts';
import { type Answer, type Copy, isSameCopy } from '../checking/answer.ts';
import type { Results } from '../checking/checker.ts';
import { relocate } from '../article/relocate.ts';
import {
	type Notes,
	deskFindings,
	isCleared,
	isMarkedWrong,
	rowFor,
} from '../desk/notes.ts';
import { type Finding, claimFindings, numberFindings } from './finding.ts';

export type Verdict =
	| 'no-title'
	| 'no-body'
	| 'checking'
	| 'unchecked'
	| 'flagged'
	| 'dismissed'
	| 'cleared'
	| 'supported';

/** What the editor is told about the draft. The verdict is the headline's alone. */
export interface Review {
	verdict: Verdict;
	open: Finding[];
	dismissed: Finding[];
	/** Numbers of the body that a source backs, or that a checker has verified. */
	backed: Finding[];
	problem?: Problem;
	/** The answer that shows why the headline holds. */
	support?: Answer;
	/** The model that judged this headline. */
	model?: string;
	/** A dismissed number fails the whole claim, and may hide another fault in it. */
	isClaimInDoubt: boolean;
	/** Whether nothing more is awaited. */
	isSettled: boolean;
}

export function isInHeadline( { field }: Finding ): boolean {
	return field === 'headline';
}

/** Findings outlive an edit elsewhere until the next answer, so that they do not flicker. A verdict of support does not. */
export function reviewOf(
	draft: Copy,
	{ numbers, full, problem }: Results,
	dismissedKeys: ReadonlySet< string >,
	notes?: Notes
): Review {
	if ( ! draft.headline.trim() || ! draft.body.trim() ) {
		const verdict = draft.body.trim() ? 'no-title' : 'no-body';
		return {
			verdict,
			open: [],
			dismissed: [],
			backed: [],
			isClaimInDoubt: false,
			isSettled: true,
		};
	}
	const isDismissed = ( finding: Finding ): boolean =>
		dismissedKeys.has( finding.key ) && ! isMarkedWrong( finding );
	const isInDraft = ( { field, words }: Finding ): boolean =>
		!! words && !! relocate( words, draft[ field ] );
	const withRow = ( finding: Finding ): Finding => ( {
		...finding,
		row: notes && rowFor( finding, draft.headline, notes ),
	} );
	const figures = ( numbers ? numberFindings( numbers ) : [] )
		.filter( isInDraft )
		.map( withRow );
	const claims = full?.copy.headline === draft.headline ? full : undefined;
	const hasWrongNumber = figures.some(
		( one ) => isInHeadline( one ) && ! isCleared( one )
	);
	const fromDesk = ( notes ? deskFindings( notes ) : [] ).filter(
		( one ) =>
			isInDraft( one ) && ! figures.some( ( { row } ) => row === one.row )
	);
	const findings = [
		...figures,
		...( claims ? claimFindings( claims, hasWrongNumber ) : [] ).map(
			withRow
		),
	];
	const unsettled = [
		...findings.filter( ( one ) => ! isCleared( one ) ),
		...fromDesk.filter( ( { row } ) => row?.is_open ),
	];
	const open = unsettled.filter( ( finding ) => ! isDismissed( finding ) );
	const dismissed = unsettled.filter( isDismissed );
	const isCurrent = !! full && isSameCopy( full.copy, draft );

	let verdict: Verdict = 'supported';
	if ( open.some( isInHeadline ) ) {
		verdict = 'flagged';
	} else if ( problem && problem.code !== 'slow' ) {
		verdict = 'unchecked';
	} else if ( ! isCurrent ) {
		verdict = 'checking';
	} else if ( dismissed.some( isInHeadline ) ) {
		verdict = 'dismissed';
	} else if ( full.check.verdict !== 'supported' ) {
		verdict = findings.some( isInHeadline ) ? 'cleared' : 'flagged';
	}
	return {
		verdict,
		open,
		dismissed,
		backed: fromDesk.filter(
			( { field, row } ) => field === 'body' && ! row?.is_open
		),
		problem,
		support:
			claims?.check.verdict === 'supported' && verdict !== 'flagged'
				? claims
				: undefined,
		model: claims?.check.faithfulness && claims.check.model,
		isClaimInDoubt:
			verdict === 'dismissed' &&
			hasWrongNumber &&
			claims?.check.faithfulness?.supported === false,
		isSettled: isCurrent || !! problem,
	};
}
