import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';

const referenceOf = ( name ) =>
	JSON.parse(
		readFileSync( join( MODELS_FOLDER, name, 'reference.json' ), 'utf8' )
	);

/** What PyTorch answered, in 32 bits. */
export const pairs = referenceOf( 'faithfulness' );
export const proofs = referenceOf( 'proofreader-en' );
export const prompts = referenceOf( 'generator-en' );

/** Training keeps an article's keys and values, and the encoder's output, in 16 bits, so neither is exact. */
export const TOLERANCE = { fp32: 0.005, int8: 0.05 };

// `closeTo` allows half a unit of the decimal place that it is given.
export const within = ( tolerance ) => ( value ) =>
	expect.closeTo( value, -Math.log10( 2 * tolerance ) );

export async function expectReading(
	read,
	{ hypothesis, reading },
	tolerance
) {
	const near = within( tolerance );
	expect(
		await read( { headline: hypothesis, sentences: reading.sentences } )
	).toMatchObject( {
		support: near( reading.support ),
		bait: near( reading.bait ),
		payoff: reading.payoff.map( near ),
	} );
}

export async function expectEntailment( entail, pair, tolerance ) {
	const near = within( tolerance );
	expect( await entail( pair ) ).toEqual( {
		entailment: near( pair.entailment ),
		neutral: near( pair.neutral ),
		contradiction: near( pair.contradiction ),
	} );
}

export async function expectDraft(
	generate,
	{ prompt, steer, text, logProbability },
	tolerance
) {
	const steers = [ { ...steer, opening: text } ];
	expect(
		await generate( { text: prompt, steers, maxTokens: 40 } )
	).toMatchObject( [
		[ { text, logProbability: within( tolerance )( logProbability ) } ],
	] );
}
