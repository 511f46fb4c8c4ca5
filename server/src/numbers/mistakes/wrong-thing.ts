import { fixesFrom } from '../fix/fixes.ts';
import type { Agreement } from '../match/agreement.ts';
import { contextOf, quoteAround, shared } from '../match/context.ts';
import { conflict, type Inquiry, type Verdict } from '../match/inquiry.ts';
import {
	countsTheSame,
	referentByRule,
	type Referent,
} from '../match/referent.ts';
import { message } from '../messages.ts';
import type { Prediction } from '../model/predict.ts';
import type { Quantity } from '../quantity.ts';

/** The body has the figure, but for something else. */
export function wrongThing(
	{ source }: Agreement,
	referent: Referent | undefined,
	inquiry: Inquiry
): Verdict {
	const quote = quoteAround( source, inquiry.article );
	if ( ! referent ) {
		return conflict( message( 'wrong_thing', source.text, quote ), [
			source,
		] );
	}
	return conflict(
		message(
			'mixed_up',
			quote,
			quoteAround( referent.source, inquiry.article )
		),
		[ source, referent.source ],
		referent.isSure
			? fixesFrom( referent.source, inquiry, referent.operation )
			: []
	);
}

/** Below this chance, the model doubts that the claim means any of the figures that have its value. */
const DOUBTFUL = 0.04;

export function isMisplaced(
	sound: Agreement[],
	inquiry: Inquiry,
	predictions?: Prediction[]
): boolean {
	const { claim, passage, article } = inquiry;
	const origins = new Set( sound.map( ( { origin } ) => origin ) );
	if (
		[ ...origins ].some( ( origin ) => countsTheSame( origin, inquiry ) )
	) {
		return false;
	}
	if ( predictions ) {
		const chance = predictions.reduce(
			( total, each ) =>
				total + ( origins.has( each.source ) ? each.chance : 0 ),
			0
		);
		const rival = Math.max(
			0,
			...predictions.map( ( each ) =>
				origins.has( each.source ) ? 0 : each.chance
			)
		);
		return chance < DOUBTFUL && rival > 3 * chance;
	}
	const rival = referentByRule( inquiry )?.source;
	const { terms } = contextOf( claim, passage );
	const overlap = ( source: Quantity ): number =>
		shared( terms, contextOf( source, article ).clause );
	return (
		rival !== undefined &&
		countsTheSame( rival, inquiry ) &&
		[ ...origins ].every(
			( origin ) => overlap( origin ) < overlap( rival )
		)
	);
}
