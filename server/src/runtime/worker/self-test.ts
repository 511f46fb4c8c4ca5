import { join } from 'node:path';
import type {
	Claim,
	Draft,
	Entailment,
	Models,
	Pair,
	Reading,
	Steer,
} from '../models.ts';
import type { CachedModel } from '../store/prepare.ts';
import { readJson } from './vocabulary.ts';

// A GPU driver can pass the probe and still get a real model wrong, and a cached file can rot.
// Either would give confident nonsense, so each model first answers a question that PyTorch has.

// Well above what rounding to 8 bits does, and well below what a fault does.
const CHANCE_TOLERANCE = 0.1;
const LOG_TOLERANCE = 0.15;
// A house's generator has its own taste, but a broken one finds any English this much less likely.
const HOUSE_LOG_TOLERANCE = 4;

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

/** A house's answers are not on record, so its base is held to PyTorch's, and its own need only be numbers. */
export async function testClassifier(
	{ read, entail }: Pick< Models, 'read' | 'entail' >,
	model: CachedModel
): Promise< void > {
	const { premise, hypothesis, entailment, reading } = firstReference<
		Pair & Entailment & { reading: Reading & Pick< Claim, 'sentences' > }
	>( model );
	const { support, bait } = await read( {
		headline: hypothesis,
		sentences: reading.sentences,
	} );
	const errors = model.adapterFile
		? [
				( await entail( { premise, hypothesis } ) ).entailment -
					entailment,
		  ]
		: [ support - reading.support, bait - reading.bait ];
	confirm(
		Number.isFinite( support + bait ) &&
			errors.every( ( error ) => Math.abs( error ) < CHANCE_TOLERANCE ),
		model
	);
}

export async function testProofreader(
	proofread: Models[ 'proofread' ],
	model: CachedModel
): Promise< void > {
	const { premise, hypothesis, entailment } = firstReference<
		Pair & Entailment
	>( model );
	const answer = await proofread( { premise, hypothesis } );
	confirm(
		Math.abs( answer.entailment - entailment ) < CHANCE_TOLERANCE,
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
		maxTokens: 60,
	} );
	confirm(
		Math.abs( ( drafts?.[ 0 ]?.logProbability ?? NaN ) - logProbability ) <
			( model.adapterFile ? HOUSE_LOG_TOLERANCE : LOG_TOLERANCE ),
		model
	);
}
