import { join } from 'node:path';
import type { Provider } from '../../contract/health.ts';
import type { Entailment, Models, Pair } from '../models.ts';
import type { CachedModel } from '../store/prepare.ts';
import { floats, openSession, rowsOf } from './session.ts';
import { openVocabulary, readJson } from './vocabulary.ts';

interface Config {
	label2id: Record< keyof Entailment, number >;
	max_position_embeddings: number;
	pad_token_id: number;
}

export async function loadClassifier(
	model: CachedModel,
	provider: Provider
): Promise< Models[ 'entail' ] > {
	const config = readJson< Config >( model.baseFiles[ 'config.json' ] );
	const vocabulary = openVocabulary( model );
	const session = await openSession(
		join( model.folder, 'classifier.onnx' ),
		provider
	);

	function tokensOf( { premise, hypothesis }: Pair ): number[] {
		const limit = config.max_position_embeddings - 3;
		const claim = vocabulary.encode( hypothesis ).slice( 0, limit / 2 );
		return [
			vocabulary.idOf( '[CLS]' ),
			...vocabulary.encode( premise ).slice( 0, limit - claim.length ),
			vocabulary.idOf( '[SEP]' ),
			...claim,
			vocabulary.idOf( '[SEP]' ),
		];
	}

	function probabilitiesOf( logits: Float32Array ): Entailment {
		const weights = logits.map( Math.exp );
		const sum = weights.reduce( ( a, b ) => a + b );
		const of = ( label: keyof Entailment ): number =>
			weights[ config.label2id[ label ] ]! / sum;
		return {
			entailment: of( 'entailment' ),
			neutral: of( 'neutral' ),
			contradiction: of( 'contradiction' ),
		};
	}

	return async ( pairs ) => {
		const rows = pairs.map( tokensOf );
		const length = Math.max( ...rows.map( ( row ) => row.length ) );
		const slots = rows.flatMap( ( row ) =>
			Array.from( { length }, ( _, i ) => row[ i ] )
		);
		const { logits } = await session.run( {
			embeddings: floats(
				vocabulary.embed(
					slots.map( ( id ) => id ?? config.pad_token_id )
				),
				rows.length,
				length,
				vocabulary.width
			),
			mask: floats(
				Float32Array.from( slots, ( id ) =>
					Number( id !== undefined )
				),
				rows.length,
				length
			),
		} );
		return rowsOf( logits ).map( probabilitiesOf );
	};
}
