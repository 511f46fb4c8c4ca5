import type { Card } from './cards.ts';

export type Appeal = 'less' | 'similar' | 'more';

// Scores this close say nothing about which headline is the better.
const NOISE = 0.03;

/** A headline that fails the check is never praised for its appeal. */
function scoreOf( { answer }: Card ): number | undefined {
	return answer?.check.verdict === 'supported'
		? answer.check.appeal
		: undefined;
}

/** A score means something only beside others, so a lone card has no appeal to show. */
export function appealAmong( cards: Card[], card: Card ): Appeal | undefined {
	const score = scoreOf( card );
	const scores = cards.flatMap( ( each ) => scoreOf( each ) ?? [] );
	if ( score === undefined || scores.length < 2 ) {
		return undefined;
	}
	const [ least, most ] = [ Math.min( ...scores ), Math.max( ...scores ) ];
	const lead = score - ( least + most ) / 2;
	if ( Math.abs( lead ) <= Math.max( NOISE, ( most - least ) / 6 ) ) {
		return 'similar';
	}
	return lead > 0 ? 'more' : 'less';
}
