import type { ForwardReference } from '../../contract/shared.ts';
import type { Passage } from '../../faithfulness/evidence.ts';
import { typesFor } from '../proposal.ts';
import type { Brief } from '../writer.ts';
import type { Angle } from './drafting.ts';
import { saysMuch, type Reading } from './reading.ts';

// What a sentence that gives a reason tends to hold.
const CAUSE =
	/\b(?:because|due to|owing to|thanks to|reasons?|blam(?:e[ds]?|ing)|caused?|cit(?:ed|ing)|as a result|in order to|driven by|prompted|so that)\b/i;
// The model is surer of a teaser's stock words than of a statement's, and they are no better for it.
const WITHHOLDING = -0.2;

/** What is worth withholding: a cause first, and then what follows the lead. */
function payoffsIn( { passages }: Reading ): Passage[] {
	const told = passages.filter(
		( one ) => saysMuch( one ) && ! one.text.endsWith( '?' )
	);
	return [
		...new Set( [
			...told.filter( ( { text } ) => CAUSE.test( text ) ).slice( 0, 1 ),
			...told.slice( 1 ),
			...told.slice( 0, 1 ),
		] ),
	];
}

/** Rounds of teasers. Answer first: the generator is shown the sentence that each is to withhold. */
export function teaserRounds( reading: Reading, brief: Brief ): Angle[][] {
	const types = typesFor( brief, brief.headline );
	const angle = ( type: ForwardReference, payoff?: Passage ): Angle => ( {
		controls: [ 'teaser', 'written', type ],
		focus: payoff && reading.locate( payoff ),
		beams: 2,
		bonus: WITHHOLDING,
	} );
	const payoffs = payoffsIn( reading );
	return [
		[
			...types.map( ( type ) => angle( type ) ),
			...payoffs
				.slice( 0, 2 )
				.map( ( one ) => angle( types[ 0 ]!, one ) ),
		],
		payoffs
			.slice( 0, 5 )
			.map( ( one, i ) =>
				angle( types[ i < 2 ? 1 % types.length : 0 ]!, one )
			),
	];
}
