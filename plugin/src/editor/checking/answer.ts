import type { Problem } from '../api/problem.ts';
import type { Check, Health, Span } from '../contract.ts';

/** The text that is sent for checking. */
export interface Copy {
	headline: string;
	body: string;
	excerpt: string;
	asides: Span[];
}

/** A check with the text that its offsets point into. */
export interface Answer {
	copy: Copy;
	check: Check;
}

export function isSameCopy( one: Copy, other: Copy ): boolean {
	return (
		one.headline === other.headline &&
		one.body === other.body &&
		one.excerpt === other.excerpt &&
		JSON.stringify( one.asides ) === JSON.stringify( other.asides )
	);
}

/** Why a stage of the check did not run. A flagged headline can have such a gap too. */
export function gapIn( check: Check ): Problem | undefined {
	return check.reasonCode || check.verdict === 'unchecked'
		? {
				code: check.reasonCode ?? 'unchecked',
				message: check.reason ?? '',
		  }
		: undefined;
}

/** What to say in place of a bare "not ready". */
export function downloadProblem( { status, models }: Health ): Problem {
	if ( status === 'failed' ) {
		return {
			code: 'model_failed',
			message: models.find( ( { error } ) => error )?.error ?? '',
		};
	}
	const shares = models.map( ( { state, progress = 0 } ) =>
		state === 'cached' || state === 'loaded' ? 1 : progress
	);
	return {
		code: 'models_not_ready',
		message: '',
		progress: shares.reduce( ( sum, one ) => sum + one / shares.length, 0 ),
	};
}
