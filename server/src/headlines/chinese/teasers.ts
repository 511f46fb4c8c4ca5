import { termsOf } from '../../text/terms.ts';
import { CAUSE } from '../cause.ts';
import { amountsIn } from '../style.ts';
import type { Candidate } from '../writer.ts';

const TRADITIONAL = /[們這個為與會將說時來發國對於開關學經]/g;
const SIMPLIFIED = /[们这个为与会将说时来发国对于开关学经]/g;

function isTraditional( body: string ): boolean {
	return (
		( body.match( TRADITIONAL ) ?? [] ).length >
		( body.match( SIMPLIFIED ) ?? [] ).length
	);
}

function askWhy(
	{ headline, merit }: Candidate,
	body: string,
	question: string
): Candidate[] {
	if ( CAUSE.test( headline ) ) {
		return [];
	}
	const terms = termsOf( headline );
	return [
		{
			headline: `${ headline }，${ question }`,
			merit: merit - 0.1,
			async isAnsweredBy( { start, end } ) {
				const sentence = body.slice( start, end );
				const shared = terms.filter( ( term ) =>
					sentence.includes( term )
				);
				return (
					CAUSE.test( sentence ) && shared.length >= terms.length / 3
				);
			},
		},
	];
}

function askHowMany(
	{ headline, merit }: Candidate,
	body: string
): Candidate[] {
	const amount = amountsIn( headline, 'zh' ).findLast(
		( { form, bound, range, span } ) =>
			form === 'digits' && bound === 'exact' && ! range && span.start > 0
	);
	if ( ! amount ) {
		return [];
	}
	const { start, end } = amount.span;
	return [
		{
			headline: `${ headline.slice( 0, start ) }多少${ headline
				.slice( end )
				.replace( /^元$/, '' ) }？`,
			merit: merit - 0.2,
			isAnsweredBy: async ( payoff ) =>
				body
					.slice( payoff.start, payoff.end )
					.replace( /\s/g, '' )
					.includes( amount.text ),
		},
	];
}

/** Answer first: takes a figure or a cause that the article gives, and asks for it. */
export function teasersFrom(
	extracts: Candidate[],
	body: string
): Candidate[] {
	const why = isTraditional( body ) ? '原因為何？' : '原因何在？';
	const givesCause = CAUSE.test( body );
	return extracts
		.filter( ( { headline } ) => ! /[，：]/.test( headline ) )
		.flatMap( ( extract ) => [
			...( givesCause ? askWhy( extract, body, why ) : [] ),
			...askHowMany( extract, body ),
		] );
}
