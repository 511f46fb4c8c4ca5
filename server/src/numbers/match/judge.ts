import { derive } from '../derivations/derive.ts';
import { countsItems } from '../derivations/list-count.ts';
import { fixesFrom } from '../fix/fixes.ts';
import { message, type Message } from '../messages.ts';
import { brokenHedge } from '../mistakes/broken-hedge.ts';
import { byForTo } from '../mistakes/by-for-to.ts';
import { droppedHedge } from '../mistakes/dropped-hedge.ts';
import { lossForProfit } from '../mistakes/loss-for-profit.ts';
import type { Misuse, Slip } from '../mistakes/mistake.ts';
import { percentForPoints } from '../mistakes/percent-for-points.ts';
import { truncation } from '../mistakes/truncation.ts';
import { wrongCurrency } from '../mistakes/wrong-currency.ts';
import { wrongDirection } from '../mistakes/wrong-direction.ts';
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
import { isCount, type Quantity } from '../quantity.ts';
import {
	agreementsOf,
	operationOf,
	valueFor,
	type Agreement,
} from './agreement.ts';
import { contextOf, shared } from './context.ts';
import { keepsHedge, placeOf } from './fit.ts';
import { conflict, supported, type Inquiry, type Verdict } from './inquiry.ts';
import { referentOf, type Referent } from './referent.ts';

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

function explanationOf( agreement: Agreement ): Message {
	const { claim, source, fit, value } = agreement;
	if ( fit === 'within' ) {
		return message( 'within', source.quote, claim.quote );
	}
	if (
		value !== source.value &&
		Math.abs( value ) !== Math.abs( source.value )
	) {
		return message( 'converted', source.quote, claim.quote );
	}
	if ( fit === 'rounded' ) {
		return message( 'rounded', source.text, claim.text );
	}
	if ( source.standing === 'implied' ) {
		return message(
			'within',
			`${ source.quote } ${ source.counted }`.trim(),
			claim.quote
		);
	}
	return operationOf( agreement ) === 'copy'
		? message( 'copied', source.quote )
		: message( 'converted', source.quote, claim.quote );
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

/** A slip of the pen is told from a chance likeness of digits by the source being at least this likely. */
const PLAUSIBLE = 0.1;

function against(
	{ source, isSure, operation }: Referent,
	inquiry: Inquiry
): Verdict {
	const { claim } = inquiry;
	const value = valueFor( claim, source, inquiry );
	const fixes = isSure ? fixesFrom( source, inquiry, operation ) : [];
	if (
		value === undefined ||
		claim.top !== undefined ||
		( claim.bound !== 'over' && claim.bound !== 'under' )
	) {
		return conflict(
			message(
				'different',
				source.standing === 'implied'
					? `${ source.quote } ${ source.counted }`.trim()
					: source.quote
			),
			[ source ],
			fixes
		);
	}
	if ( ! keepsHedge( claim, value ) ) {
		return conflict(
			message( 'broken_hedge', source.quote, claim.quote ),
			[ source ],
			fixes
		);
	}
	// "More than 100" is true of 180, but of 950 it is surely about something else.
	const isFair =
		Math.max( value / claim.value, claim.value / value ) < 2 &&
		placeOf( claim ) * 10 > claim.value &&
		source.bound === 'exact';
	return isFair
		? supported( message( 'within', source.quote, claim.quote ), [
				source,
		  ] )
		: conflict( message( 'different', source.quote ), [ source ], fixes );
}

const MOST_UNMARKED_ITEMS = 10;

/** A writer counts this many without saying so: two mothers, each named. */
const MOST_UNSTATED = 3;

/** Whether the body's silence says nothing against the claim. */
function needsNoBacking( inquiry: Inquiry, isInBody: boolean ): boolean {
	const { claim, article } = inquiry;
	if ( claim.kind === 'year' ) {
		// It is usually the present year, which a body takes for granted.
		return claim.top
			? ! inquiry.pool.some( ( { kind } ) => kind === 'year' )
			: Math.abs( claim.value - ( article.dateline ?? claim ).value ) <=
					1;
	}
	if ( claim.kind === 'month' || claim.kind === 'day' ) {
		return claim.standing === 'soft' || article.hasRelativeDates;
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
	const misplacement = best && misplacementOf( sound, inquiry, predictions );
	if ( best && ! misplacement ) {
		return best.source.kind === 'name'
			? undefined
			: supported( explanationOf( best ), [ best.source ] );
	}

	const derived = derive( inquiry );
	const verdict =
		derived?.status === 'supported' ? derived : objections.find( Boolean );
	if ( verdict ) {
		return verdict;
	}
	const rest = {
		...inquiry,
		pool: pool.filter(
			( source ) => ! sound.some( ( { origin } ) => origin === source )
		),
	};
	const referent = referentOf( rest, predictions, misplacement?.rival );
	// Only plain words overrule the doubt whether a small or soft count claims anything.
	const isContradicted =
		isCount( claim ) && claim.form !== 'vague'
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
		( ! referent?.isSure && likelihood( source ) >= PLAUSIBLE );
	const suspects = ( best ? [] : pool )
		.filter( isSuspect )
		.sort( ( a, b ) => likelihood( b ) - likelihood( a ) );
	return (
		first( suspects, ( source ) =>
			first( SLIPS, ( slip ) => slip( source, inquiry ) )
		) ??
		derived ??
		( best && wrongThing( best, referent, inquiry ) ) ??
		( referent && against( referent, inquiry ) ) ?? {
			status: 'missing',
			message: message( 'missing', claim.quote ),
			evidence: [],
		}
	);
}
