import type { LedgerEntry } from '../contract/ledger.ts';
import type { NumberFinding } from '../contract/numbers.ts';
import { isStated, keysOf, type Part } from '../numbers/claim-key.ts';
import type { Quantity } from '../numbers/quantity.ts';

/** Enough of a sentence that never ends, on each side of its figure. */
const REACH = 400;

/** "May", "first" and "one of them" would bury the figures that matter. */
function isWorthListing( figure: Quantity ): boolean {
	const { standing, kind, value, text } = figure;
	return (
		isStated( figure ) &&
		( /\p{Nd}/u.test( text ) ||
			( kind !== 'month' &&
				( standing === 'firm' ||
					( kind !== 'ordinal' && value !== 1 ) ) ) )
	);
}

/** The figures of one field. Those without a finding are `unchecked`. */
export function entriesOf(
	field: LedgerEntry[ 'field' ],
	parts: Part[],
	findings: NumberFinding[],
	body: string
): LedgerEntry[] {
	const keys = keysOf( parts );
	const found = new Map( findings.map( ( one ) => [ one.start, one ] ) );
	return parts
		.flatMap( ( { passage, start: offset } ) =>
			passage.quantities.flatMap( ( figure ): LedgerEntry | [] => {
				const { span, sentence, text } = figure;
				const start = offset + span.start;
				const finding = found.get( start );
				if ( ! finding && ! isWorthListing( figure ) ) {
					return [];
				}
				const from = Math.max(
					Math.min( sentence.start, span.start ),
					span.start - REACH
				);
				const to = Math.min(
					Math.max( sentence.end, span.end ),
					span.end + REACH
				);
				return {
					field,
					start,
					end: offset + span.end,
					text,
					key: keys.get( start )!,
					status: 'unchecked',
					...finding,
					sentence: {
						start: offset + from,
						end: offset + to,
						text: passage.text.slice( from, to ),
					},
					evidence: ( finding?.evidence ?? [] ).map( ( quoted ) => ( {
						...quoted,
						text: body.slice( quoted.start, quoted.end ),
					} ) ),
				};
			} )
		)
		.sort( ( a, b ) => a.start - b.start );
}
