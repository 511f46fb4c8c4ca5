import { CAUSE } from '../../faithfulness/payoff.ts';
import { termsOf } from '../../text/terms.ts';
import { likeness } from '../likeness.ts';
import { scoreOf } from '../ranker.ts';
import type { Brief, Candidate, Writer } from '../writer.ts';
import { extractsOf, formFeatures } from './extracts.ts';

const LEAST_MERIT = -1.35;
const AMOUNT =
	/(?:[约約近逾达達]|超[过過])?\d[\d,.]*[余餘多]?[万萬亿億]?[余餘多]?(?=[元人名家座所辆輛台臺件起宗户戶条條项項吨噸架艘间間]|美元|[个個](?!月|百分)|公里)/;
const TRADITIONAL = /[們這個為與會將說時來發國對於開關學經]/g;
const SIMPLIFIED = /[们这个为与会将说时来发国对于开关学经]/g;

function isTraditional( body: string ): boolean {
	return (
		( body.match( TRADITIONAL ) ?? [] ).length >
		( body.match( SIMPLIFIED ) ?? [] ).length
	);
}

/** Answer first: takes a figure or a cause that the article gives, and asks for it. */
function teasersFrom(
	{ headline, merit }: Candidate,
	{ story }: Brief
): Candidate[] {
	if ( /[，：]/.test( headline ) ) {
		return [];
	}
	const terms = termsOf( headline );
	const why = isTraditional( story.body ) ? '原因為何？' : '原因何在？';
	const howMany = headline.replace( AMOUNT, '多少' );
	const asksWhy: Candidate = {
		headline: `${ headline }，${ why }`,
		merit: merit - 0.1,
		async isAnsweredBy( { start, end } ) {
			const sentence = story.body.slice( start, end );
			const shared = terms.filter( ( term ) =>
				sentence.includes( term )
			);
			return CAUSE.test( sentence ) && shared.length >= terms.length / 3;
		},
	};
	const asksHowMany: Candidate = {
		headline: `${ howMany }？`,
		merit: merit - 0.2,
		isAnsweredBy: async ( { start, end } ) =>
			story.body
				.slice( start, end )
				.replace( /\s/g, '' )
				.includes( AMOUNT.exec( headline )![ 0 ] ),
	};
	return [
		...( CAUSE.test( headline ) || ! CAUSE.test( story.body )
			? []
			: [ asksWhy ] ),
		...( howMany === headline ? [] : [ asksHowMany ] ),
	];
}

function candidatesFor( {
	story,
	engine,
	headline: original,
}: Brief ): Candidate[] {
	return extractsOf( story.body ).flatMap( ( { headline, features } ) => {
		const form = scoreOf( formFeatures( headline ), engine.extracts.form );
		const relevance = scoreOf( features, engine.extracts.relevance );
		const kinship = original ? likeness( original, headline ) : 0;
		const merit = ( relevance + Math.min( form, 0 ) ) / 4 - 1 + kinship;
		return merit < LEAST_MERIT ? [] : { headline, merit };
	} );
}

export const writeChinese: Writer = ( brief ) => {
	const extracts = candidatesFor( brief );
	return {
		plain: [ extracts ],
		number: [
			extracts.filter( ( { headline } ) => /\d/.test( headline ) ),
		],
		teaser: [
			extracts.flatMap( ( extract ) => teasersFrom( extract, brief ) ),
		],
	};
};
