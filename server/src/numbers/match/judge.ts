import { derive } from '../derivations/derive.ts';
import { message } from '../messages.ts';
import { brokenHedge } from '../mistakes/broken-hedge.ts';
import { byForTo } from '../mistakes/by-for-to.ts';
import { droppedHedge } from '../mistakes/dropped-hedge.ts';
import { lossForProfit } from '../mistakes/loss-for-profit.ts';
import { miscalculation } from '../mistakes/miscalculation.ts';
import type { Misuse, Slip } from '../mistakes/mistake.ts';
import { percentForPoints } from '../mistakes/percent-for-points.ts';
import { truncation } from '../mistakes/truncation.ts';
import { wrongCurrency } from '../mistakes/wrong-currency.ts';
import { wrongDirection } from '../mistakes/wrong-direction.ts';
import { wrongFigure } from '../mistakes/wrong-figure.ts';
import { wrongName } from '../mistakes/wrong-name.ts';
import { wrongOutcome } from '../mistakes/wrong-outcome.ts';
import { wrongPeriod } from '../mistakes/wrong-period.ts';
import { wrongScale } from '../mistakes/wrong-scale.ts';
import { wrongSign } from '../mistakes/wrong-sign.ts';
import { misplacementOf, wrongThing } from '../mistakes/wrong-thing.ts';
import { wrongUnit } from '../mistakes/wrong-unit.ts';
import { wrongWinner } from '../mistakes/wrong-winner.ts';
import { predict, type Prediction } from '../model/predict.ts';
import type { ValueProcessModel } from '../model/schema.ts';
import { isCount, measureOf, type Quantity } from '../quantity.ts';
import { agreementsOf } from './agreement.ts';
import { contextOf, shared } from './context.ts';
import { explanationOf } from './explanation.ts';
import { supported, type Inquiry, type Verdict } from './inquiry.ts';
import { partitiveMeant } from './partitive.ts';
import { referentOf, type Referent } from './referent.ts';
import { needsNoBacking } from './silence.ts';

const MISUSES: Misuse[] = [
	wrongCurrency,
	wrongOutcome,
	wrongWinner,
	wrongDirection,
	lossForProfit,
	byForTo,
	wrongPeriod,
	brokenHedge,
	droppedHedge,
];
const SLIPS: Slip[] = [
	wrongSign,
	percentForPoints,
	wrongUnit,
	truncation,
	wrongScale,
];

function first< T, R >(
	items: T[],
	find: ( item: T ) => R | undefined
): R | undefined {
	for ( const item of items ) {
		const found = find( item );
		if ( found ) {
			return found;
		}
	}
	return undefined;
}

/** How likely each source is to be the one meant: by the model, or else by the words that it shares with the claim. */
function likelihoods(
	inquiry: Inquiry,
	predictions?: Prediction[]
): ( source: Quantity ) => number {
	const { claim, passage, article } = inquiry;
	const chances =
		predictions &&
		new Map(
			predictions.map( ( { source, chance } ) => [ source, chance ] )
		);
	return ( source ) =>
		chances?.get( source ) ??
		shared(
			contextOf( claim, passage ).terms,
			contextOf( source, article ).terms
		) / 10;
}

/** A slip of the pen is told from a chance likeness of digits by the source being at least this likely, or the only one of its measure. */
const PLAUSIBLE = 0.1;

/** The verdict on one figure, or nothing if it turns out to claim nothing that can be checked. */
export function judge(
	inquiry: Inquiry,
	model?: ValueProcessModel
): Verdict | undefined {
	const { claim, pool } = inquiry;
	if ( claim.kind === 'name' ) {
		return wrongName( inquiry );
	}
	const predictions = model && predict( inquiry, model );
	const likelihood = likelihoods( inquiry, predictions );
	const agreements = agreementsOf( inquiry ).sort(
		( a, b ) =>
			Number( b.fit === 'equal' ) - Number( a.fit === 'equal' ) ||
			likelihood( b.origin ) - likelihood( a.origin )
	);
	const objections = agreements.map( ( agreement ) =>
		first( MISUSES, ( misuse ) => misuse( agreement, inquiry ) )
	);
	const sound = agreements.filter( ( _, place ) => ! objections[ place ] );
	const [ best ] = sound;
	const partitive = partitiveMeant( inquiry );
	const takesTheWhole =
		partitive &&
		sound.every( ( { origin } ) => origin.value === partitive.whole.value );
	const misplacement =
		best &&
		( takesTheWhole
			? { rival: partitive.part }
			: misplacementOf( sound, inquiry, predictions ) );
	if ( best && ! misplacement ) {
		return best.source.kind === 'name'
			? undefined
			: supported( explanationOf( best ), [ best.source ] );
	}

	const { verdict: derived, results } = derive( inquiry );
	const objection = objections.find( Boolean );
	// A hedged figure is too easy to reach for arithmetic to excuse it.
	const verdict =
		derived?.status === 'supported' &&
		( ! objection || claim.bound === 'exact' )
			? derived
			: objection;
	if ( verdict ) {
		return verdict;
	}
	const rest = {
		...inquiry,
		pool: pool.filter(
			( source ) => ! sound.some( ( { origin } ) => origin === source )
		),
	};
	const referent: Referent | undefined = partitive
		? { source: partitive.part, isSure: true, isNamed: true }
		: referentOf( rest, predictions, misplacement?.rival );
	// Only plain words overrule the doubt whether a soft count claims anything.
	const isContradicted =
		isCount( claim ) && claim.form !== 'vague' && claim.standing === 'soft'
			? referent?.isNamed
			: referent?.isSure;
	if (
		needsNoBacking( inquiry, best !== undefined ) &&
		! derived &&
		! isContradicted
	) {
		return undefined;
	}
	const isSuspect = ( source: Quantity ): boolean =>
		source.sentence.start === referent?.source.sentence.start ||
		( ! referent?.isSure &&
			( likelihood( source ) >= PLAUSIBLE ||
				( claim.unit !== undefined &&
					pool.every(
						( other ) =>
							other === source ||
							measureOf( other ) !== measureOf( claim )
					) ) ) );
	const [ slipped ] = ( best ? [] : pool )
		.flatMap( ( source ) => {
			const slip = first( SLIPS, ( find ) => find( source, inquiry ) );
			return slip && isSuspect( source )
				? { slip, chance: likelihood( source ) }
				: [];
		} )
		.sort( ( a, b ) => b.chance - a.chance );
	return (
		derived ??
		( best && ! takesTheWhole
			? wrongThing( best, referent, inquiry )
			: undefined ) ??
		( referent &&
			miscalculation(
				partitive ? [] : results,
				referent.source,
				inquiry
			) ) ??
		slipped?.slip ??
		( referent && wrongFigure( referent, inquiry ) ) ?? {
			status: 'missing',
			message: message( 'missing', claim.quote ),
			evidence: [],
		}
	);
}
