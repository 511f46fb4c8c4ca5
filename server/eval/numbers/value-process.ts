import { join } from 'node:path';
import {
	readArticle,
	type ValueProcessModel,
} from '../../src/numbers/index.ts';
import {
	agreementsOf,
	operationOf,
	type Operation,
} from '../../src/numbers/match/agreement.ts';
import { poolFor } from '../../src/numbers/match/pool.ts';
import { predict } from '../../src/numbers/model/predict.ts';
import { measureOf } from '../../src/numbers/quantity.ts';
import { readPassage } from '../../src/numbers/read/passage.ts';
import { readRows } from '../rows.ts';
import {
	LANGUAGES,
	overlap,
	probesOf,
	rate,
	targetOf,
	type Probe,
} from './probes.ts';

/** NumHG's names for the operations. */
const LABELS: Record< string, Operation > = {
	Copy: 'copy',
	Trans: 'paraphrase',
	Paraphrase: 'paraphrase',
	Round: 'round',
	SRound: 'round',
};

interface Outcome {
	probe: Probe;
	source: boolean;
	firstOfItsMeasure: boolean;
	operation: Operation;
	/** The operation by which the rules get from the body to the published figure. */
	actual: Operation;
}

/** Nothing for a headline whose figure no single source backs. */
function outcomeOf( probe: Probe, model: ValueProcessModel ): Outcome[] {
	const passage = readPassage( probe.headline, probe.lang );
	const claim = passage.quantities.find(
		( { span, kind } ) =>
			kind !== 'name' && overlap( span, targetOf( probe ) )
	);
	if ( ! claim ) {
		return [];
	}
	const article = readArticle( probe.body, probe.lang );
	const inquiry = {
		claim,
		passage,
		article,
		pool: poolFor( claim, passage, article ),
	};
	const agreements = agreementsOf( inquiry );
	const [ best ] = predict( inquiry, model ).sort(
		( a, b ) => b.chance - a.chance
	);
	const chosen = agreements.find( ( { origin } ) => origin === best?.source );
	const actual = chosen ?? agreements[ 0 ];
	if ( ! best || ! actual ) {
		return [];
	}
	const first = inquiry.pool.find(
		( source ) =>
			measureOf( source ) === measureOf( claim ) &&
			source.standing !== 'implied'
	);
	return [
		{
			probe,
			source: chosen !== undefined,
			firstOfItsMeasure: agreements.some(
				( { origin } ) => origin === first
			),
			operation: best.operation,
			actual: operationOf( actual ),
		},
	];
}

export function printValueProcess(
	data: string,
	model: ValueProcessModel
): void {
	const labels = new Map(
		readRows< { headline: string; calculation: string } >(
			join( data, 'news', 'en-numhg.dev.jsonl.gz' )
		).map( ( { headline, calculation } ) => [
			headline,
			LABELS[ calculation.split( '(' )[ 0 ] ?? '' ],
		] )
	);
	const table: Record< string, Record< string, string > > = {};
	for ( const lang of LANGUAGES ) {
		const outcomes = probesOf( data, lang, 'published' ).flatMap(
			( probe ) => outcomeOf( probe, model )
		);
		const labelled = outcomes.flatMap( ( { probe, operation, actual } ) => {
			const label = lang === 'en' ? labels.get( probe.headline ) : actual;
			return label ? { operation, label } : [];
		} );
		table[ lang ] = {
			Source: rate( outcomes.map( ( { source } ) => source ) ),
			'Always the first of its measure': rate(
				outcomes.map( ( { firstOfItsMeasure } ) => firstOfItsMeasure )
			),
			Operation: rate(
				labelled.map( ( { operation, label } ) => operation === label )
			),
			'Always "copy"': rate(
				labelled.map( ( { label } ) => label === 'copy' )
			),
		};
	}
	console.log(
		"\nValue-process model, right on published probes. Operations are NumHG's labels in English, and the rules' in Chinese."
	);
	console.table( table );
}
