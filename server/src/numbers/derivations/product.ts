import { says } from '../match/context.ts';
import { convert } from '../match/fit.ts';
import type { Inquiry } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { isCount, measureOf, type Period } from '../quantity.ts';
import type { Derivation, Result } from './derivation.ts';
import {
	alike,
	inOneSentence,
	isOperand,
	linkedBy,
	neighbours,
	onTopic,
	type Pair,
} from './operands.ts';

const IN_A_YEAR: Partial< Record< Period, number > > = {
	day: 365,
	week: 52,
	month: 12,
	quarter: 4,
	year: 1,
};

/** £90 a month is £1,080 a year. */
function rates( { claim, pool }: Inquiry ): Result[] {
	const wanted = claim.period && IN_A_YEAR[ claim.period ];
	return pool.flatMap( ( source ) => {
		const given = source.period && IN_A_YEAR[ source.period ];
		if (
			! wanted ||
			! given ||
			wanted === given ||
			! isOperand( source ) ||
			! alike( claim, source ) ||
			measureOf( claim ) === 'percent'
		) {
			return [];
		}
		const times =
			given > wanted
				? String( Math.round( given / wanted ) )
				: `1/${ Math.round( wanted / given ) }`;
		return {
			value:
				( convert( source.value, source.unit, claim.unit ) * given ) /
				wanted,
			operands: [ source ],
			explain: ( result: string ) =>
				message( 'product', source.text, times, result ),
		};
	} );
}

/** A quarter of 800 staff, or 40 grants of £500 each. */
function products( inquiry: Inquiry ): Result[] {
	const { claim, pool, article } = inquiry;
	const { part, each } = article.words.cues;
	return neighbours( pool, article ).flatMap( ( pair ) =>
		[ pair, pair.toReversed() as Pair ].flatMap( ( [ factor, base ] ) => {
			const isShare =
				measureOf( factor ) === 'percent' &&
				! factor.role &&
				linkedBy( part, pair, article );
			const isEach =
				isCount( factor ) &&
				inOneSentence( pair ) &&
				says( each, base, article );
			if (
				! ( isShare || isEach ) ||
				! alike( claim, base ) ||
				measureOf( base ) === 'percent' ||
				! onTopic( pair, inquiry )
			) {
				return [];
			}
			return {
				value:
					convert( base.value, base.unit, claim.unit ) *
					factor.value *
					( isShare ? 0.01 : 1 ),
				operands: pair,
				explain: ( result: string ) =>
					message( 'product', factor.text, base.text, result ),
			};
		} )
	);
}

export const product: Derivation = ( inquiry ) =>
	inquiry.claim.kind === 'amount'
		? [ ...rates( inquiry ), ...products( inquiry ) ]
		: [];
