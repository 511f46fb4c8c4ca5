import { join } from 'node:path';
import type { Engine } from '../src/check/engine.ts';
import { evaluateCases } from './faithfulness/cases.ts';
import {
	misleading,
	ofScores,
	ofVerdicts,
	trialsOf,
	type Row,
	type Table,
} from './faithfulness/trial.ts';
import { auc, balancedAccuracy, share, type Labelled } from './intervals.ts';
import { readRows } from './rows.ts';
import { evenly, newsSample, type Published } from './samples.ts';

const PUBLISHED = 100;
const DEBUNKED_OF_EACH_LABEL = 113;

function labelled( data: string, set: string ): Row[] {
	return readRows< Published & { faithful: boolean } >(
		join( data, 'faithfulness', `${ set }.dev.jsonl.gz` )
	).map( ( row ) => ( { ...row, honest: row.faithful } ) );
}

async function evaluatePublished(
	data: string,
	engine: Engine
): Promise< Table > {
	const table: Table = {};
	const passing = ( rows: Labelled< boolean >[] ): string =>
		share( rows.map( ( [ passes ] ) => passes ) );
	for ( const set of [ 'en-bbc', 'en-numhg', 'zh-finna' ] ) {
		const trials = await trialsOf(
			newsSample( data, set, PUBLISHED ).map( ( row ) => ( {
				...row,
				honest: true,
			} ) ),
			engine
		);
		table[ `${ set }: published that pass` ] = {
			...ofVerdicts(
				trials,
				passing,
				( { faithfulness, payoff } ) =>
					!! faithfulness?.supported && payoff !== null
			),
			Target: '88%',
		};
		table[ `${ set }: the number check too` ] = {
			Ours: ofVerdicts( trials, passing ).Ours,
			Target: '88%',
		};
	}
	return table;
}

async function evaluateDebunked(
	data: string,
	engine: Engine
): Promise< Table > {
	const rows = labelled( data, 'zh-debunk' );
	const trials = await trialsOf(
		[ true, false ].flatMap( ( label ) =>
			evenly(
				rows.filter( ( { honest } ) => honest === label ),
				DEBUNKED_OF_EACH_LABEL
			)
		),
		engine
	);
	return {
		'zh-debunk: balanced accuracy': {
			...ofVerdicts( trials, balancedAccuracy ),
			Target: '0.80',
		},
		'zh-debunk where the bag of words is wrong': ofVerdicts(
			misleading( trials ),
			balancedAccuracy
		),
	};
}

async function evaluateSummaries(
	data: string,
	engine: Engine
): Promise< Table > {
	const trials = await trialsOf( labelled( data, 'aggrefact-xsum' ), engine );
	return {
		'aggrefact-xsum: AUC': { ...ofScores( trials, auc ), Target: '0.80' },
	};
}

export async function evaluateFaithfulness(
	data: string,
	engine: Engine
): Promise< void > {
	for ( const part of [
		evaluateCases,
		evaluatePublished,
		evaluateDebunked,
		evaluateSummaries,
	] ) {
		console.table( await part( data, engine ), [
			'Stock',
			'Ours',
			'Target',
		] );
	}
}
