import type { Problem } from '../api/problem.ts';
import { type Answer, type Copy, isSameCopy } from '../checking/answer.ts';
import type { Results } from '../checking/checker.ts';
import { relocate } from '../article/relocate.ts';
import { type Finding, claimFindings, numberFindings } from './finding.ts';

export type Verdict =
	| 'no-title'
	| 'no-body'
	| 'checking'
	| 'unchecked'
	| 'flagged'
	| 'dismissed'
	| 'supported';

/** What the editor is told about the draft. The verdict is the headline's alone. */
export interface Review {
	verdict: Verdict;
	open: Finding[];
	dismissed: Finding[];
	problem?: Problem;
	/** The answer that shows why the headline holds. */
	support?: Answer;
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
	dismissedKeys: ReadonlySet< string >
): Review {
	if ( ! draft.headline.trim() || ! draft.body.trim() ) {
		const verdict = draft.body.trim() ? 'no-title' : 'no-body';
		return {
			verdict,
			open: [],
			dismissed: [],
			isClaimInDoubt: false,
			isSettled: true,
		};
	}
	const isDismissed = ( { key }: Finding ): boolean =>
		dismissedKeys.has( key );
	const figures = ( numbers ? numberFindings( numbers ) : [] ).filter(
		( { field, number } ) => number && relocate( number, draft[ field ] )
	);
	const claims = full?.copy.headline === draft.headline ? full : undefined;
	const hasWrongNumber = figures.some( isInHeadline );
	const findings = [
		...figures,
		...( claims ? claimFindings( claims, hasWrongNumber ) : [] ),
	];
	const open = findings.filter( ( finding ) => ! isDismissed( finding ) );
	const dismissed = findings.filter( isDismissed );
	const isCurrent = !! full && isSameCopy( full.copy, draft );

	let verdict: Verdict = 'supported';
	if ( open.some( isInHeadline ) ) {
		verdict = 'flagged';
	} else if ( problem && problem.code !== 'slow' ) {
		verdict = 'unchecked';
	} else if ( ! isCurrent ) {
		verdict = 'checking';
	} else if ( full.check.verdict !== 'supported' ) {
		verdict = dismissed.some( isInHeadline ) ? 'dismissed' : 'flagged';
	}
	return {
		verdict,
		open,
		dismissed,
		problem,
		support:
			claims?.check.verdict === 'supported' && verdict !== 'flagged'
				? claims
				: undefined,
		isClaimInDoubt:
			verdict === 'dismissed' &&
			hasWrongNumber &&
			claims?.check.faithfulness?.supported === false,
		isSettled: isCurrent || !! problem,
	};
}
