import type { Provider } from '../../contract/health.ts';
import { forwardReference } from '../../contract/shared.ts';
import {
	FAULTS,
	type Entailment,
	type Models,
	type Reading,
} from '../models.ts';
import type { CachedModel } from '../store/prepare.ts';
import { openBase, openDeberta, type Deberta, type Logits } from './deberta.ts';
import { graphsOf } from './graphs.ts';
import { spansOf } from './token-spans.ts';
import { openVocabulary, readJson, type Vocabulary } from './vocabulary.ts';

interface Config {
	label2id: Record< keyof Entailment, number >;
}

const sigmoid = ( logit: number ): number => 1 / ( 1 + Math.exp( -logit ) );

function softmax( logits: number[] ): number[] {
	const most = Math.max( ...logits );
	const weights = logits.map( ( logit ) => Math.exp( logit - most ) );
	const sum = weights.reduce( ( a, b ) => a + b );
	return weights.map( ( weight ) => weight / sum );
}

function named< Name extends string >(
	names: readonly Name[],
	values: number[]
): Record< Name, number > {
	return Object.fromEntries(
		names.map( ( name, i ) => [ name, values[ i ] ] )
	) as Record< Name, number >;
}

/** What the heads' logits say of a headline. */
export function readingOf(
	logits: Logits,
	headline: string,
	{ encode, pieceOf }: Vocabulary
): Reading {
	const doubts = logits.unsupported.slice( 1 ).map( sigmoid );
	return {
		support: sigmoid( logits.support[ 0 ]! ),
		bait: sigmoid( logits.bait[ 0 ]! ),
		payoff: softmax( logits.payoff ),
		faults: named( FAULTS, softmax( logits.faults ) ),
		forwardReferences: named(
			forwardReference.options,
			logits.forward_references.map( sigmoid )
		),
		tokens: spansOf( encode( headline ).map( pieceOf ), headline ).map(
			( span, i ) => ( { ...span, doubt: doubts[ i ]! } )
		),
	};
}

/** Names a model's three logits, whose order its configuration gives. */
export function entailmentBy(
	logitsOf: Deberta[ 'entail' ],
	model: CachedModel
): Models[ 'entail' ] {
	const { entailment, neutral, contradiction } = readJson< Config >(
		model.baseFiles[ 'config.json' ]
	).label2id;
	return async ( pair ) => {
		const chances = softmax( await logitsOf( pair ) );
		return {
			entailment: chances[ entailment ]!,
			neutral: chances[ neutral ]!,
			contradiction: chances[ contradiction ]!,
		};
	};
}

export async function loadProofreader(
	model: CachedModel,
	provider: Provider
): Promise< Models[ 'proofread' ] > {
	const open = await graphsOf( model, provider );
	return entailmentBy(
		await openBase( open, openVocabulary( model ) ),
		model
	);
}

export async function loadClassifier(
	model: CachedModel,
	provider: Provider
): Promise< Pick< Models, 'entail' | 'read' > > {
	const vocabulary = openVocabulary( model );
	const deberta = await openDeberta(
		await graphsOf( model, provider ),
		vocabulary
	);

	return {
		entail: entailmentBy( deberta.entail, model ),

		async read( claim ) {
			return readingOf(
				await deberta.read( claim ),
				claim.headline,
				vocabulary
			);
		},
	};
}
