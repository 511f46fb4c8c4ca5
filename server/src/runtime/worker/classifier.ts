import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Provider } from '../../contract/health.ts';
import { forwardReference } from '../../contract/shared.ts';
import {
	FAULTS,
	type Entailment,
	type Models,
	type Reading,
} from '../models.ts';
import type { CachedModel } from '../store/prepare.ts';
import { Deberta, type Outputs, type Past } from './deberta.ts';
import { openSession } from './session.ts';
import { spansOf } from './token-spans.ts';
import { openVocabulary, readJson } from './vocabulary.ts';

interface Config {
	label2id: Record< keyof Entailment, number >;
	num_attention_heads: number;
}

// Each takes about 30 MB.
const ARTICLES_KEPT = 3;

const sigmoid = ( logit: number ): number => 1 / ( 1 + Math.exp( -logit ) );

function softmax( logits: number[] ): number[] {
	const most = Math.max( ...logits );
	const weights = logits.map( ( logit ) => Math.exp( logit - most ) );
	const sum = weights.reduce( ( a, b ) => a + b );
	return weights.map( ( weight ) => weight / sum );
}

function logitsOf( outputs: Outputs, name: string ): number[] {
	return [ ...( outputs[ name ]!.data as Float32Array ) ];
}

function named< Name extends string >(
	names: readonly Name[],
	values: number[]
): Record< Name, number > {
	return Object.fromEntries(
		names.map( ( name, i ) => [ name, values[ i ] ] )
	) as Record< Name, number >;
}

export async function loadClassifier(
	model: CachedModel,
	provider: Provider
): Promise< Pick< Models, 'entail' | 'read' > > {
	const config = readJson< Config >( model.baseFiles[ 'config.json' ] );
	const vocabulary = openVocabulary( model );
	const { encode, idOf, pieceOf } = vocabulary;
	const deberta = new Deberta(
		await openSession( join( model.folder, 'classifier.onnx' ), provider ),
		vocabulary,
		config.num_attention_heads
	);
	const articles = new LRUCache< string, Past >( {
		max: ARTICLES_KEPT,
		fetchMethod: ( key ) => deberta.readArticle( JSON.parse( key ) ),
	} );

	return {
		async entail( { premise, hypothesis } ) {
			const outputs = await deberta.readAlone( [
				idOf( '[CLS]' ),
				...encode( premise ),
				idOf( '[SEP]' ),
				...encode( hypothesis ),
				idOf( '[SEP]' ),
			] );
			const chances = softmax( logitsOf( outputs, 'entailment' ) );
			const { entailment, neutral, contradiction } = config.label2id;
			return {
				entailment: chances[ entailment ]!,
				neutral: chances[ neutral ]!,
				contradiction: chances[ contradiction ]!,
			};
		},

		async read( { sentences, headline } ): Promise< Reading > {
			const tokens = encode( headline );
			const outputs = await deberta.readHeadline(
				tokens,
				await articles.forceFetch( JSON.stringify( sentences ) )
			);
			const chancesOf = ( name: string ): number[] =>
				logitsOf( outputs, name ).map( sigmoid );
			const doubts = chancesOf( 'unsupported' ).slice( 1 );
			return {
				support: chancesOf( 'support' )[ 0 ]!,
				bait: chancesOf( 'bait' )[ 0 ]!,
				payoff: softmax( logitsOf( outputs, 'payoff' ) ),
				faults: named(
					FAULTS,
					softmax( logitsOf( outputs, 'faults' ) )
				),
				forwardReferences: named(
					forwardReference.options,
					chancesOf( 'forward_references' )
				),
				tokens: spansOf( tokens.map( pieceOf ), headline ).map(
					( span, i ) => ( { ...span, doubt: doubts[ i ]! } )
				),
			};
		},
	};
}
