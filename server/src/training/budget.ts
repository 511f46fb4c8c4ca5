/** How a run's time is shared among its stages, in seconds. */

const SHARES = { checker: 0.2, rewards: 0.12, report: 0.35 };
// Merging the adapter and loading the models take most of this, however few the posts.
const SHORTEST_REPORT = 60;
const SECONDS_A_POST = 20;
// Less would all go on loading the judge.
const SHORTEST_REWARDS = 30;

export interface Allotment {
	checker: number;
	likelihood: number;
	rewards: number;
	report: number;
}

/** What is left of the budget, for the stages to come. A stage that gets nothing is skipped, but for the likelihood. */
export function allot(
	budget: number,
	spent: number,
	{ checker, posts }: { checker: boolean; posts: number }
): Allotment {
	const left = Math.max( 0, budget - spent );
	const wanted = Math.min( SHARES.report * budget, SECONDS_A_POST * posts );
	const report = Math.min( 0.6 * left, Math.max( SHORTEST_REPORT, wanted ) );
	const learning = left - report;
	const shareOf = ( share: number ): number =>
		Math.min( share * budget, learning / 3 );
	const times = {
		checker: checker ? shareOf( SHARES.checker ) : 0,
		rewards:
			shareOf( SHARES.rewards ) < SHORTEST_REWARDS
				? 0
				: shareOf( SHARES.rewards ),
	};
	return {
		...times,
		likelihood: learning - times.checker - times.rewards,
		report,
	};
}
