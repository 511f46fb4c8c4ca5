import type { ForwardReference } from '../../contract/shared.ts';
import { indexPassages } from '../../faithfulness/evidence.ts';
import { excerptFor } from '../../faithfulness/excerpt.ts';
import type { Fault } from '../../runtime/models.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { chanceOf } from './chance.ts';

/** A headline and its labels. A label that is left out is unknown, and is not trained on. */
export interface Claim {
	/** Words between [[ and ]] are the unsupported ones. */
	marked: string;
	supported: boolean;
	fault?: Fault;
	forwardReferences?: ForwardReference[];
	/** The index of a teaser's payoff among the sentences. */
	payoff?: number | 'somewhere' | 'none';
}

/** One line of input for faithfulness.py. */
export interface Example {
	set: string;
	/** Kept from training, to choose between models and to calibrate. */
	heldOut: boolean;
	sentences: string[];
	claims: Claim[];
}

export function isHeldOut( body: string ): boolean {
	return chanceOf( `held out ${ body }` ) < 0.12;
}

export function unmarked( marked: string ): string {
	return marked.replace( /\[\[|\]\]/g, '' );
}

/** The claims, with what the server would read of the body for the first of them. */
export function exampleOf(
	set: string,
	body: string,
	claims: Claim[],
	size?: number
): Example {
	return {
		set,
		heldOut: isHeldOut( body ),
		sentences: excerptFor(
			unmarked( claims[ 0 ]!.marked ),
			indexPassages( sentencesOf( body ) ),
			size
		).map( ( { text } ) => text ),
		claims,
	};
}
