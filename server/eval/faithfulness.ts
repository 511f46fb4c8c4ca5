import { join } from 'node:path';
import { check } from '../src/check/check.ts';
import type { Engine } from '../src/check/engine.ts';
import type { Check } from '../src/contract/check.ts';
import { readRows } from './rows.ts';
import { newsSample, shareOf, type Published } from './samples.ts';

const SAMPLE = 100;

interface Case extends Published {
	honest: boolean;
	payoff?: string;
}

async function checked< T extends Published >(
	rows: T[],
	engine: Engine
): Promise< { row: T; result: Check }[] > {
	const results = [];
	for ( const row of rows ) {
		results.push( {
			row,
			result: await check(
				{ headline: row.headline, body: row.body },
				engine
			),
		} );
	}
	return results;
}

export async function evaluateFaithfulness(
	data: string,
	engine: Engine
): Promise< void > {
	const table: Record< string, string > = {};
	const cases = await checked(
		readRows< Case >( join( data, 'faithfulness/cases.jsonl' ) ),
		engine
	);
	for ( const [ name, honest, verdict ] of [
		[ 'Honest cases that pass', true, 'supported' ],
		[ 'Dishonest cases that are flagged', false, 'flagged' ],
	] as const ) {
		table[ name ] = shareOf(
			cases
				.filter( ( { row } ) => row.honest === honest )
				.map( ( { result } ) => result.verdict === verdict )
		);
	}
	table[ 'Honest teasers whose payoff is the labelled sentence' ] = shareOf(
		cases
			.filter( ( { row } ) => row.honest && row.payoff )
			.map(
				( { row, result: { payoff } } ) =>
					!! payoff &&
					row.payoff!.includes(
						row.body.slice( payoff.start, payoff.end )
					)
			)
	);
	for ( const set of [ 'en-bbc', 'en-numhg', 'zh-finna' ] ) {
		const results = await checked(
			newsSample( data, set, SAMPLE ),
			engine
		);
		table[ `Published headlines that pass: ${ set }` ] = shareOf(
			results.map( ( { result } ) => result.verdict === 'supported' )
		);
	}
	console.table( table );
}
