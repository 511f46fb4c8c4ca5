import { isCount, type Outcome } from '../../quantity.ts';
import { matchAt, type Scan } from '../scan.ts';
import type { Reader, Surroundings } from './surroundings.ts';

/** What stands between a count and its outcome in "12 people were hurt" and 12人受伤. */
const ONLY_PEOPLE =
	/^(?:(?: (?:other|more|people|others|were|are|was|is|have|has|been|now|still|also|reported|confirmed|found|seriously|critically)){0,4} |[人名员]{0,2}[已仍被]?)$/;
const AN_OBJECT =
	/ (?:\d|at least|more than|an? |the |two|three|four|five|six|seven|eight|nine|ten)/y;
const A_TOLL =
	/^(?: (?:[a-z]{2,10} ){0,3}(?:to|at|of|hits|reaches|tops|passes) | |人数\p{sc=Han}{0,4}|病例|)$/u;

/** "Mother of four killed" counts children, and the "feared dead" are the missing. */
const NO_TOLL =
	/(?<=\b(?:mother|father|mom|mum|dad)[ -]of[ -])|[\w ,]{1,20} (?:feared|presumed|believed) dead/y;

function outcomeOf(
	{ before, after }: Surroundings,
	{ folded, lang, words }: Scan
): Outcome | undefined {
	const next = words.outcomes.within( folded, after )[ 0 ];

	if ( next && ONLY_PEOPLE.test( folded.slice( after.start, next.start ) ) ) {
		return next.value;
	}
	const previous = words.outcomes.within( folded, before ).at( -1 );
	if (
		previous &&
		A_TOLL.test( folded.slice( previous.end, before.end ) ) &&
		! / dead at /.test( folded.slice( previous.start - 1, before.end ) ) &&
		! /^die/.test( folded.slice( previous.start, previous.end ) )
	) {
		return previous.value;
	}
	// In "two gunmen killed 12", the two did the killing.
	const acts = next && matchAt( AN_OBJECT, folded, next.end );
	const isPassive =
		next &&
		! /s$|ing$/.test(
			folded
				.slice( next.start, next.end )
				.replace( /deaths|missing|ies$/, '' )
		);
	const mayBePeople =
		lang === 'en' || words.people.after( folded, after.start );
	return isPassive && mayBePeople && ! acts ? next.value : undefined;
}

/** Reads what a figure counts, and what became of them. */
export const subject: Reader = ( figure, around, scan ) => {
	figure.counted =
		matchAt( scan.words.counted, scan.folded, figure.extent.end )?.[ 1 ]
			?.replaceAll( '-', ' ' )
			.trim() ?? '';
	if (
		isCount( figure ) &&
		! matchAt( NO_TOLL, scan.folded, figure.extent.start )
	) {
		figure.outcome = outcomeOf( around, scan );
	}
	// "One dead" is a claim, where "one" alone seldom is.
	if (
		figure.outcome &&
		figure.standing === 'soft' &&
		figure.form === 'words'
	) {
		figure.standing = 'firm';
	}
};
