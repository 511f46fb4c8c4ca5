import { join } from 'node:path';
import type { Claim, Draft, Models, Pair, Reading, Steer } from '../models.ts';
import type { CachedModel } from '../store/prepare.ts';
import { readJson } from './vocabulary.ts';

// A GPU driver can pass the probe and still get a real model wrong, and a cached file can rot.
// Either would give confident nonsense, so each model first answers a question that PyTorch has.

function firstReference< T >( model: CachedModel ): T {
	return readJson< T[] >( join( model.origin, 'reference.json' ) )[ 0 ]!;
}

function confirm( agrees: boolean, model: CachedModel ): void {
	if ( ! agrees ) {
		throw new Error(
			`it gave a wrong answer to its self-test (if this happens on the CPU, delete ${ model.folder })`
		);
	}
}

export async function testClassifier(
	read: Models[ 'read' ],
	model: CachedModel
): Promise< void > {
	const { hypothesis, reading } = firstReference<
		Pair & { reading: Reading & Pick< Claim, 'sentences' > }
	>( model );
	const actual = await read( {
		headline: hypothesis,
		sentences: reading.sentences,
	} );
	confirm(
		( [ 'support', 'bait' ] as const ).every(
			( head ) => Math.abs( actual[ head ] - reading[ head ] ) < ( model.adapterFile ? 0.9 : 0.02 )
		),
		model
	);
}

export async function testGenerator(
	generate: Models[ 'generate' ],
	model: CachedModel
): Promise< void > {
	const { prompt, steer, logProbability, text } = firstReference<
		Draft & { prompt: string; steer: Steer }
	>( model );
	const [ drafts ] = await generate( {
		text: prompt,
		steers: [ { ...steer, opening: text } ],
		maxTokens: 40,
	} );
	confirm(
		Math.abs( ( drafts?.[ 0 ]?.logProbability ?? NaN ) - logProbability ) <
			( model.adapterFile ? 3 : 0.02 ),
		model
	);
}
