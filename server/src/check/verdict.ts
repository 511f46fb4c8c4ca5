import type { Check } from '../contract/check.ts';

export type Findings = Omit< Check, 'verdict' >;

function verdictOf( findings: Findings ): Check[ 'verdict' ] {
	const { numbers, faithfulness, payoff, reason } = findings;
	if (
		numbers.some( ( { status } ) => status !== 'supported' ) ||
		faithfulness?.supported === false ||
		payoff === null
	) {
		return 'flagged';
	}
	return reason ? 'unchecked' : 'supported';
}

export function withVerdict( findings: Findings ): Check {
	const { headline, lang, ...rest } = findings;
	return { headline, lang, verdict: verdictOf( findings ), ...rest };
}
