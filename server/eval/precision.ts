/** What 8 bits cost: the same rows in both precisions. Usage: tsx precision.ts DATA [ROWS_OF_EACH_SET] */
import { join } from 'node:path';
import { check } from '../src/check/check.ts';
import { engineOn } from '../src/check/engine.ts';
import { readStory } from '../src/check/story.ts';
import type { Check } from '../src/contract/check.ts';
import { placesOf } from '../src/headlines/english/controls.ts';
import { openingOf, readingOf } from '../src/headlines/english/reading.ts';
import type { Draft } from '../src/runtime/models.ts';
import { Runtime } from '../src/runtime/runtime.ts';
import { readSettings } from '../src/settings.ts';
import { readRows } from './rows.ts';
import { evenly, newsSample, type Published } from './samples.ts';

/** A published headline has no label, and counts as honest. */
type Row = Published & { honest?: boolean; faithful?: boolean };

const [ data = '../shared/data', each = '100' ] = process.argv.slice( 2 );
const count = Number( each );

const sets: Record< string, Row[] > = {
	cases: readRows( join( data, 'faithfulness', 'cases.jsonl' ) ),
	'en-bbc': newsSample( data, 'en-bbc', count ),
	'zh-finna': newsSample( data, 'zh-finna', count ),
	...Object.fromEntries(
		[ 'zh-debunk', 'aggrefact-xsum' ].map( ( set ) => [
			set,
			evenly(
				readRows< Row >(
					join( data, 'faithfulness', `${ set }.dev.jsonl.gz` )
				),
				count
			),
		] )
	),
};

async function answersIn(
	precision: 'auto' | 'fp32'
): Promise< { checks: Map< Row, Check >; drafts: ( Draft | undefined )[] } > {
	// Each worker reads it as it starts.
	process.env.HONEST_HEADLINES_PRECISION = precision;
	const runtime = new Runtime(
		{ ...readSettings(), device: 'cpu' },
		{ whileDownloading: 'wait' }
	);
	try {
		const engine = engineOn( runtime );
		const checks = new Map< Row, Check >();
		for ( const row of Object.values( sets ).flat() ) {
			checks.set(
				row,
				await check(
					{ headline: row.headline, body: row.body },
					engine
				)
			);
		}
		const drafts = [];
		for ( const { body } of newsSample( data, 'en-numhg', count ) ) {
			const [ group ] = await runtime.generate( {
				text: readingOf( openingOf( readStory( body, 'en' ), 900 ) )
					.text,
				steers: [
					{ controls: placesOf( [ 'plain', 'written' ] ), beams: 1 },
				],
				maxTokens: 26,
			} );
			drafts.push( group?.[ 0 ] );
		}
		return { checks, drafts };
	} finally {
		runtime.close();
	}
}

function spreadOf( gaps: number[] ): {
	'Mean gap': string;
	'Largest gap': string;
} {
	const sizes = gaps.map( Math.abs );
	return {
		'Mean gap': (
			sizes.reduce( ( sum, size ) => sum + size, 0 ) / sizes.length
		).toFixed( 3 ),
		'Largest gap': Math.max( ...sizes ).toFixed( 3 ),
	};
}

const narrow = await answersIn( 'auto' );
const wide = await answersIn( 'fp32' );

function compare( rows: Row[] ): object {
	const right = ( { checks }: typeof wide ): number =>
		rows.filter(
			( row ) =>
				( checks.get( row )!.verdict === 'supported' ) ===
				( row.honest ?? row.faithful ?? true )
		).length;
	const pairs = rows.map(
		( row ) =>
			[ narrow.checks.get( row )!, wide.checks.get( row )! ] as const
	);
	return {
		Rows: rows.length,
		'Right in 8 bits': right( narrow ),
		'Right in 32': right( wide ),
		'Verdicts changed': pairs.filter(
			( [ a, b ] ) => a.verdict !== b.verdict
		).length,
		'Payoffs changed': pairs.filter(
			( [ a, b ] ) => a.payoff?.start !== b.payoff?.start
		).length,
		...spreadOf(
			pairs.flatMap( ( [ a, b ] ) =>
				a.faithfulness && b.faithfulness
					? a.faithfulness.score - b.faithfulness.score
					: []
			)
		),
	};
}

console.table(
	Object.fromEntries(
		Object.entries( sets ).map( ( [ set, rows ] ) => [
			set,
			compare( rows ),
		] )
	)
);

const gaps = narrow.drafts.flatMap( ( draft, i ) =>
	draft && draft.text === wide.drafts[ i ]?.text
		? draft.logProbability - wide.drafts[ i ].logProbability
		: []
);
console.table( {
	'en-numhg, greedy drafts': {
		Rows: narrow.drafts.length,
		'The same words': gaps.length,
		...spreadOf( gaps ),
	},
} );
