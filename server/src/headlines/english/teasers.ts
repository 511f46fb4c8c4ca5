import type { ForwardReference } from '../../contract/shared.ts';
import type { Passage } from '../../faithfulness/evidence.ts';
import { typesFor } from '../proposal.ts';
import type { Brief } from '../writer.ts';
import type { Angle, AngleName } from './angle.ts';
import { leadOf, saysMuch, type Reading } from './reading.ts';

// What a sentence that gives a reason tends to hold.
const CAUSE =
	/\b(?:because|due to|owing to|thanks to|reasons?|blam(?:e[ds]?|ing)|caused?|cit(?:ed|ing)|as a result|in order to|driven by|prompted|so that)\b/i;

/** What is worth withholding: a cause first, and then the rest in order. */
function payoffsIn( { passages }: Reading ): Passage[] {
	const told = passages.filter(
		( one ) => saysMuch( one ) && ! one.text.endsWith( '?' )
	);
	return [
		...new Set( [
			...told.filter( ( { text } ) => CAUSE.test( text ) ).slice( 0, 1 ),
			...told,
		] ),
	];
}

/** Rounds of teasers. Answer first: the generator is shown the sentence that each is to withhold. */
export function teaserRounds( reading: Reading, brief: Brief ): Angle[][] {
	const proposed = typesFor( brief, brief.headline );
	// The generator's questions are usable three times as often as its other teasers.
	const main = brief.types ? proposed[ 0 ]! : 'interrogative';
	const others = proposed.filter( ( type ) => type !== main );
	const angle = (
		type: ForwardReference,
		name: AngleName,
		beams: number,
		payoff?: Passage
	): Angle => ( {
		name: type === 'interrogative' ? name : 'other teaser',
		controls: [ 'teaser', 'written', type ],
		focus: payoff && reading.locate( payoff ),
		beams,
	} );
	const lead = leadOf( reading );
	const payoffs = payoffsIn( reading ).filter( ( one ) => one !== lead );
	return [
		[
			angle( main, 'question', 3 ),
			angle( main, 'lead question', 2, lead ),
			...payoffs
				.slice( 0, 1 )
				.map( ( one ) => angle( main, 'payoff question', 2, one ) ),
			...others.map( ( type ) =>
				angle( type, 'question', brief.isThorough ? 2 : 1 )
			),
		],
		[
			...payoffs
				.slice( 1, 4 )
				.map( ( one ) => angle( main, 'payoff question', 2, one ) ),
			...payoffs
				.slice( 0, 2 )
				.flatMap( ( one ) =>
					others
						.slice( 0, 1 )
						.map( ( type ) =>
							angle( type, 'payoff question', 2, one )
						)
				),
		],
	];
}
