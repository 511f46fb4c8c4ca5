import { join } from 'node:path';
import type { Entailment, Models, Pair } from '../models.ts';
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
	entail: Models[ 'entail' ],
	model: CachedModel
): Promise< void > {
	const expected = firstReference< Pair & Entailment >( model );
	const [ actual ] = await entail( [ expected ] );
	confirm(
		Math.abs( actual!.entailment - expected.entailment ) < 0.02,
		model
	);
}

export async function testGenerator(
	generate: Models[ 'generate' ],
	model: CachedModel
): Promise< void > {
	const { prompt, text } = firstReference< { prompt: string; text: string } >(
		model
	);
	const [ actual ] = await generate( {
		text: prompt,
		openings: [ '' ],
		maxTokens: 3,
	} );
	confirm( actual!.text !== '' && text.startsWith( actual!.text ), model );
}
