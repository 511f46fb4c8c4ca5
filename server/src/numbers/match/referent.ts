import { termsOf } from '../../text/terms.ts';
import type { Prediction } from '../model/predict.ts';
import { measureOf, type Quantity } from '../quantity.ts';
import { readingsOf, type Operation } from './agreement.ts';
import { contextOf, nounOf, shared } from './context.ts';
import type { Inquiry } from './inquiry.ts';

/** The figure of the body that a claim is about, whatever value the claim gives it. */
export interface Referent {
	source: Quantity;
	/** Sure enough to offer it as a fix. */
	isSure: boolean;
	/** Its words match the claim's, so it does not rest on the model alone. */
	isNamed?: boolean;
	operation?: Operation;
}

const POSSIBLE = 0.25;
const LIKELY = 0.5;
const SURE = 0.75;

export function isComparable( claim: Quantity, source: Quantity ): boolean {
	if ( source.standing === 'implied' && ! source.outcome && ! source.unit ) {
		return false;
	}
	const readings = source.kind === 'year' ? [ source ] : readingsOf( source );
	const lacksAUnit =
		claim.kind === source.kind && ! claim.unit !== ! source.unit;
	return (
		lacksAUnit ||
		readings.some(
			( reading ) => measureOf( reading ) === measureOf( claim )
		)
	);
}

function agreeAmong( sources: Quantity[] ): Quantity | undefined {
	const [ first ] = sources;
	return sources.every( ( { value } ) => value === first?.value )
		? first
		: undefined;
}

function monthOf( day: Quantity, quantities: Quantity[] ): number | undefined {
	return quantities.find(
		( { kind, span } ) =>
			kind === 'month' &&
			Math.max( span.start - day.span.end, day.span.start - span.end ) <=
				4
	)?.value;
}

/** Whether the source counts what the claim counts: the dead, "libraries", or the days of June. */
function countsTheSame(
	source: Quantity,
	{ claim, passage, pool }: Inquiry
): boolean {
	if ( claim.outcome ) {
		return claim.outcome === source.outcome;
	}
	if ( claim.kind === 'day' ) {
		const month = monthOf( claim, passage.quantities );
		return month !== undefined && month === monthOf( source, pool );
	}
	const noun = nounOf( claim );
	return (
		! claim.unit &&
		noun !== undefined &&
		( /^[a-z]/.test( noun )
			? termsOf( source.counted ).includes( noun )
			: source.counted.startsWith( claim.counted.slice( 0, 3 ) ) )
	);
}

/** The body has one figure that counts the same thing, or only one of the claim's measure on its subject. */
function referentByRule( inquiry: Inquiry ): Referent | undefined {
	const { claim, passage, article, pool } = inquiry;
	const rivals = pool.filter(
		( source ) =>
			measureOf( source ) === measureOf( claim ) &&
			( source.standing !== 'implied' || source.outcome ) &&
			source.span.start > ( article.dateline?.span.end ?? -1 )
	);
	const named = agreeAmong(
		rivals.filter( ( source ) => countsTheSame( source, inquiry ) )
	);
	if ( named ) {
		return { source: named, isSure: true };
	}
	if ( measureOf( claim ) === 'amount' ) {
		return undefined;
	}
	const { terms } = contextOf( claim, passage );
	const only = agreeAmong(
		rivals.filter(
			( source ) =>
				shared( terms, contextOf( source, article ).terms ) > 1
		)
	);
	return only && { source: only, isSure: agreeAmong( rivals ) !== undefined };
}

/** The value that the model favours, with the chances of all its mentions added up. */
function referentByModel(
	predictions: Prediction[],
	{ claim }: Inquiry
): Referent | undefined {
	const chances = new Map< number, number >();
	const comparable = predictions.filter( ( { source } ) =>
		isComparable( claim, source )
	);
	for ( const { source, chance } of comparable ) {
		chances.set(
			source.value,
			( chances.get( source.value ) ?? 0 ) + chance
		);
	}
	const total = ( { source }: Prediction ): number =>
		chances.get( source.value ) ?? 0;
	const [ best ] = comparable.toSorted(
		( a, b ) => total( b ) - total( a ) || b.chance - a.chance
	);
	return best && total( best ) >= LIKELY
		? {
				source: best.source,
				operation: best.operation,
				isSure: total( best ) >= SURE,
		  }
		: undefined;
}

/** `labelled` is a figure that the claim's words point to. */
export function referentOf(
	inquiry: Inquiry,
	predictions?: Prediction[],
	labelled?: Quantity
): Referent | undefined {
	const byRule = labelled
		? { source: labelled, isSure: true }
		: referentByRule( inquiry );
	const byModel =
		predictions &&
		referentByModel(
			predictions.filter( ( { source } ) =>
				inquiry.pool.includes( source )
			),
			inquiry
		);
	const referent = byModel ?? byRule;
	if ( ! referent ) {
		return undefined;
	}
	const { source } = referent;
	const chance =
		predictions?.find( ( each ) => each.source === source )?.chance ?? 1;
	const bothAgree =
		byRule?.isSure === true &&
		byRule.source.value === source.value &&
		( labelled !== undefined || chance >= POSSIBLE );
	// A figure in another unit, or one that is only implied, is too weak a match to put in a headline.
	const isAlike =
		source.standing !== 'implied' &&
		( source.unit?.factor === inquiry.claim.unit?.factor ||
			! source.unit ||
			! inquiry.claim.unit );
	return {
		...referent,
		isNamed: bothAgree,
		isSure: isAlike && ( bothAgree || byModel?.isSure === true ),
	};
}
