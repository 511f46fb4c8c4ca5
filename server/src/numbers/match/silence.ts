import { countsItems } from '../derivations/list-count.ts';
import { isCount } from '../quantity.ts';
import type { Inquiry } from './inquiry.ts';

const MOST_UNMARKED_ITEMS = 10;

/** A writer counts this many without saying so: two mothers, each named. */
const MOST_UNSTATED = 3;

/** Earlier years are history, whenever the article was written. */
const EARLIEST_PRESENT = 1_980;

/** A body takes the present year for granted. Without a date stamp, that may be any year from the latest that it names. */
function mayBeNow( { claim, article, pool }: Inquiry ): boolean {
	if ( article.dateline ) {
		return Math.abs( claim.value - article.dateline.value ) <= 1;
	}
	const latest = Math.max(
		...pool
			.filter( ( { kind } ) => kind === 'year' )
			.map( ( { value } ) => value )
	);
	return (
		claim.value >= EARLIEST_PRESENT &&
		( claim.value > latest ||
			( article.relativeYears.length > 0 && ! claim.top ) )
	);
}

/** Whether the body's silence says nothing against the claim. */
export function needsNoBacking( inquiry: Inquiry, isInBody: boolean ): boolean {
	const { claim, article } = inquiry;
	if ( claim.kind === 'year' ) {
		return mayBeNow( inquiry );
	}
	if ( claim.kind === 'month' || claim.kind === 'day' ) {
		// 1至9月 is the year so far, which a body may call 前9个月.
		const opensTheYear =
			claim.kind === 'month' &&
			claim.value === 1 &&
			/^[-~—至到]/.test(
				inquiry.passage.folded.charAt( claim.span.end )
			);
		return (
			claim.standing === 'soft' ||
			opensTheYear ||
			article.hasRelativeDates
		);
	}
	const most = countsItems( inquiry )
		? Math.min( MOST_UNMARKED_ITEMS, article.sentences.length )
		: MOST_UNSTATED;
	const isCounted =
		isCount( claim ) &&
		! claim.outcome &&
		Number.isInteger( claim.value ) &&
		claim.value > 0 &&
		claim.value <= most;
	return claim.standing === 'soft' || ( isCounted && ! isInBody );
}
