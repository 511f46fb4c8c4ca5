import { same } from '../precision.ts';
import { isCount, type Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import { matchAt } from '../read/scan.ts';
import { convert, fitOf, type Fit } from './fit.ts';
import type { Inquiry } from './inquiry.ts';

/** A figure of the body that has the claim's value, each in the reading that agrees. */
export interface Agreement {
	claim: Quantity;
	source: Quantity;
	/** The source as the pool holds it. */
	origin: Quantity;
	/** The source's value in the claim's unit. */
	value: number;
	fit: Fit;
}

export function readingsOf( figure: Quantity ): Quantity[] {
	return [
		figure,
		...figure.otherwise.map( ( reading ) => ( { ...figure, ...reading } ) ),
	];
}

function partsOf( source: Quantity ): Quantity[] {
	const unit = source.form === 'ratio' ? undefined : source.unit;
	return source.parts.map( ( value ) => ( {
		...source,
		kind: 'amount',
		against: undefined,
		top: undefined,
		value,
		unit,
	} ) );
}

function countsThings( figure: Quantity, { folded, words }: Passage ): boolean {
	return (
		figure.outcome !== undefined ||
		folded.startsWith( ' of ', figure.span.end ) ||
		matchAt( words.plural, folded, figure.span.end ) !== null
	);
}

/** Writers leave units out ("Smith, 73"), and say "10th year" for "ten years". */
function mayStandFor(
	bare: Quantity,
	other: Quantity,
	passage: Passage
): boolean {
	if ( bare.kind === 'ordinal' ) {
		return (
			other.kind === 'day' ||
			( other.kind === 'amount' &&
				( ! other.unit || other.unit.dimension === 'duration' ) )
		);
	}
	if ( ! isCount( bare ) ) {
		return false;
	}

	return (
		( other.unit !== undefined || other.kind === 'name' ) &&
		! countsThings( bare, passage )
	);
}

/** The source's value in the claim's unit, if the two can be about the same thing. */
export function valueFor(
	claim: Quantity,
	source: Quantity,
	{ passage, article }: Inquiry
): number | undefined {
	if (
		claim.kind === source.kind &&
		claim.unit?.dimension === source.unit?.dimension
	) {
		return convert( source.value, source.unit, claim.unit );
	}
	return mayStandFor( claim, source, passage ) ||
		mayStandFor( source, claim, article )
		? source.value
		: undefined;
}

function agree(
	claim: Quantity,
	source: Quantity,
	origin: Quantity,
	inquiry: Inquiry
): Agreement | undefined {
	const value = valueFor( claim, source, inquiry );
	if (
		value === undefined ||
		( source.form === 'vague' &&
			claim.top === undefined &&
			claim.bound !== 'over' )
	) {
		return undefined;
	}
	if ( claim.kind === 'score' ) {
		const sides = ( { parts }: Quantity ): string =>
			parts.toSorted().join();
		return sides( claim ) === sides( source )
			? { claim, source, origin, value, fit: 'equal' }
			: undefined;
	}
	// "Down 5%" and "-5%" say the same.
	const unsigned =
		( claim.direction === 'down' && value < 0 ) ||
		( source.direction === 'down' && claim.value < 0 );
	const signed =
		unsigned && ( claim.value < 0 ? source : claim ).role !== 'level'
			? Math.abs( value ) * Math.sign( claim.value )
			: value;
	const isConverted =
		claim.unit?.factor !== source.unit?.factor && claim.unit && source.unit;
	// A conversion is seldom carried to the last digit.
	const fit =
		fitOf( claim, signed ) ??
		( isConverted && Math.abs( signed / claim.value - 1 ) < 0.005
			? 'rounded'
			: undefined );
	const isLoose =
		claim.kind !== source.kind ||
		( ! claim.unit !== ! source.unit && claim.scale === 1 );
	const isRough = source.standing === 'implied' || source.form === 'fraction';
	return fit &&
		( fit === 'equal' ||
			! (
				isLoose &&
				claim.bound === 'exact' &&
				claim.top === undefined
			) ) &&
		( fit !== 'rounded' ||
			! isRough ||
			claim.unit?.dimension === 'percent' )
		? { claim, source, origin, value: signed, fit }
		: undefined;
}

function agreementsWith(
	origin: Quantity,
	inquiry: Inquiry,
	claims: Quantity[]
): Agreement[] {
	const sources = [ ...readingsOf( origin ), ...partsOf( origin ) ];
	return claims.flatMap( ( claim ) =>
		sources.flatMap(
			( source ) => agree( claim, source, origin, inquiry ) ?? []
		)
	);
}

export function agreementsOf( inquiry: Inquiry ): Agreement[] {
	const claims = readingsOf( inquiry.claim );
	return inquiry.pool.flatMap( ( origin ) =>
		agreementsWith( origin, inquiry, claims )
	);
}

/** The processes of Chu, Chen, Huang and Chen (2020), by which a value gets from body to headline. */
export const OPERATIONS = [ 'copy', 'round', 'paraphrase' ] as const;
export type Operation = ( typeof OPERATIONS )[ number ];

export function operationOf( {
	claim,
	source,
	fit,
	value,
}: Agreement ): Operation {
	if ( fit !== 'equal' ) {
		return 'round';
	}
	return claim.form === source.form &&
		claim.scale === source.scale &&
		same( value, source.value )
		? 'copy'
		: 'paraphrase';
}
