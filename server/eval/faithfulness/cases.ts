import { join } from 'node:path';
import { check } from '../../src/check/check.ts';
import type { Engine } from '../../src/check/engine.ts';
import type { Language } from '../../src/contract/shared.ts';
import { balancedAccuracy, calibrationError, share } from '../intervals.ts';
import { readRows } from '../rows.ts';
import { newsSample } from '../samples.ts';
import {
	guessesOf,
	misleading,
	ofScores,
	ofVerdicts,
	trialsOf,
	type Row,
	type Table,
	type Trial,
} from './trial.ts';

interface Case extends Row {
	lang: Language;
	kind: string;
	payoff?: string;
}

const PADDING = 1_500;

function otherNews( data: string, set: string ): string {
	const words = new Intl.Segmenter( 'zh', { granularity: 'word' } );
	const paragraphs = newsSample( data, set, 20 ).flatMap( ( { body } ) =>
		body.split( /\n+/ )
	);
	let count = 0;
	const last = paragraphs.findIndex( ( paragraph ) => {
		count += [ ...words.segment( paragraph ) ].filter(
			( { isWordLike } ) => isWordLike
		).length;
		return count >= PADDING;
	} );
	return paragraphs.slice( 0, last + 1 ).join( '\n\n' );
}

function payoffs( trials: Trial< Case >[] ): string {
	return share(
		trials
			.filter( ( { row } ) => row.honest && row.payoff )
			.map(
				( { row, ours: { payoff } } ) =>
					!! payoff &&
					row.payoff!.includes(
						row.body.slice( payoff.start, payoff.end )
					)
			)
	);
}

async function byStrictness( rows: Case[], engine: Engine ): Promise< Table > {
	const table: Table = {};
	for ( const strictness of [ 'lenient', 'standard', 'strict' ] as const ) {
		const honest: boolean[] = [];
		const dishonest: boolean[] = [];
		for ( const { headline, body, ...row } of rows ) {
			const { verdict } = await check(
				{ headline, body, strictness },
				engine
			);
			( row.honest ? honest : dishonest ).push(
				verdict === ( row.honest ? 'supported' : 'flagged' )
			);
		}
		table[ `Cases, ${ strictness }: honest that pass` ] = {
			Ours: share( honest ),
		};
		table[ `Cases, ${ strictness }: dishonest flagged` ] = {
			Ours: share( dishonest ),
		};
	}
	return table;
}

export async function evaluateCases(
	data: string,
	engine: Engine
): Promise< Table > {
	const rows = readRows< Case >( join( data, 'faithfulness/cases.jsonl' ) );
	const trials = await trialsOf( rows, engine );
	const padding = {
		en: otherNews( data, 'en-bbc' ),
		zh: otherNews( data, 'zh-chinanews' ),
	};
	const padded = await trialsOf(
		rows.map( ( row ) => ( {
			...row,
			body: `${ padding[ row.lang ] }\n\n${ row.body }`,
		} ) ),
		engine
	);
	return {
		'Cases: balanced accuracy': {
			...ofVerdicts( trials, balancedAccuracy ),
			Target: '0.83',
		},
		'Cases: payoff is the labelled sentence': {
			Ours: payoffs( trials ),
			Target: '75%',
		},
		'Cases after 1,500 words of other news': ofVerdicts(
			padded,
			balancedAccuracy
		),
		'Payoff after 1,500 words of other news': { Ours: payoffs( padded ) },
		'Cases where the bag of words is wrong': ofVerdicts(
			misleading( trials ),
			balancedAccuracy
		),
		'Cases, by a headline-only classifier': {
			Ours: balancedAccuracy( guessesOf( trials, 'headline' ) ),
			Target: 'near 0.5',
		},
		// Bait can be supported in all that it says.
		'Cases: calibration error of the score': ofScores(
			trials.filter( ( { row } ) => row.kind !== 'no-payoff' ),
			calibrationError
		),
		...( await byStrictness( rows, engine ) ),
	};
}
