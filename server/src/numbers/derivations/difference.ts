import { says } from '../match/context.ts';
import { convert } from '../match/fit.ts';
import type { Inquiry } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { isCount, measureOf, type Quantity } from '../quantity.ts';
import { DAY, POINTS } from '../words/units.ts';
import type { Derivation, Result } from './derivation.ts';
import { alike, movesFor, onTopic } from './operands.ts';
import { partsAndWholes } from './share.ts';

function between( a: Quantity, b: Quantity, value: number ): Result {
	return {
		value,
		operands: [ a, b ],
		explain: ( gap ) => message( 'difference', a.quote, b.quote, gap ),
	};
}

function changes( inquiry: Inquiry ): Result[] {
	const { claim } = inquiry;
	return movesFor( inquiry ).flatMap( ( { from, to, end, isOrdered } ) => {
		// Percentages differ by points.
		const isRate = measureOf( from ) === 'percent';
		if (
			isRate ? measureOf( claim ) !== 'points' : ! alike( claim, from )
		) {
			return [];
		}
		const value = convert(
			Math.abs( end - from.value ),
			isRate ? POINTS : from.unit && { ...from.unit, offset: 0 },
			claim.unit && { ...claim.unit, offset: 0 }
		);
		return [
			{
				...between( from, to, value ),
				isMeant: isOrdered && claim.role === 'change',
			},
		];
	} );
}

function margins( inquiry: Inquiry ): Result[] {
	return inquiry.pool
		.filter(
			( source ) =>
				source.kind === 'score' &&
				isCount( inquiry.claim ) &&
				onTopic( [ source ], inquiry )
		)
		.map( ( score ) => ( {
			value: Math.abs( score.value - ( score.against ?? 0 ) ),
			operands: [ score ],
			explain: ( gap ) =>
				message( 'difference', ...score.parts.map( String ), gap ),
		} ) );
}

function remainders( inquiry: Inquiry ): Result[] {
	const { claim } = inquiry;
	return partsAndWholes( inquiry )
		.filter( ( [ part ] ) => alike( claim, part ) )
		.map( ( [ part, whole ] ) =>
			between(
				whole,
				part,
				convert( whole.value, whole.unit, claim.unit ) -
					convert( part.value, part.unit, claim.unit )
			)
		);
}

/** From 3 March to 10 March is seven days, or eight with both ends. */
function daysBetween( { claim, pool }: Inquiry ): Result[] {
	const days =
		claim.unit?.factor === DAY.factor && measureOf( claim ) === 'duration'
			? pool.filter( ( { kind } ) => kind === 'day' )
			: [];
	return days.flatMap( ( first, place ) => {
		const last = days[ place + 1 ];
		return last &&
			last.sentence.start === first.sentence.start &&
			last.value > first.value
			? [
					between( first, last, last.value - first.value ),
					between( first, last, last.value - first.value + 1 ),
			  ]
			: [];
	} );
}

export const difference: Derivation = ( inquiry ) => {
	const { claim, passage } = inquiry;
	if ( claim.kind !== 'amount' || claim.role === 'level' ) {
		return [];
	}
	const isAGap =
		claim.role === 'change' ||
		measureOf( claim ) === 'points' ||
		says( passage.words.cues.gap, claim, passage );
	return [
		...( isAGap ? [ ...changes( inquiry ), ...margins( inquiry ) ] : [] ),
		...remainders( inquiry ),
		...daysBetween( inquiry ),
	];
};
