import { createHash } from 'node:crypto';
import type { ForwardReference } from '../../../src/contract/shared.ts';
import { indexPassages } from '../../../src/faithfulness/evidence.ts';
import { excerptFor } from '../../../src/faithfulness/excerpt.ts';
import type { Fault } from '../../../src/runtime/models.ts';
import { sentencesOf } from '../../../src/text/sentences.ts';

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

/** A number from 0 to 1 that depends on the text alone, so that every run makes the same examples. */
export function chanceOf( text: string ): number {
	return (
		createHash( 'sha256' ).update( text ).digest().readUInt32BE() / 2 ** 32
	);
}

export function pick< T >( items: T[], seed: string ): T | undefined {
	return items[ Math.floor( chanceOf( seed ) * items.length ) ];
}

export function sample< T >(
	items: T[],
	count: number,
	seedOf: ( item: T ) => string
): T[] {
	return items
		.map( ( item ) => ( { item, order: chanceOf( seedOf( item ) ) } ) )
		.sort( ( a, b ) => a.order - b.order )
		.slice( 0, count )
		.map( ( { item } ) => item );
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
