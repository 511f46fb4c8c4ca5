import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench, Part } from './bench.ts';
import { checkOn, suggestOn } from './client.ts';
import { asLong, percentile, timed } from './timing.ts';

const CHECKS = 300;
const PAUSE_MS = 50;
const EDITORS_SUGGESTING = 2;

async function numberChecks(
	{ server, fresh }: Bench,
	count: number
): Promise< number[] > {
	const times = [];
	while ( times.length < count ) {
		const input = { ...fresh(), only: 'numbers' } as const;
		await sleep( PAUSE_MS );
		times.push( ( await timed( () => checkOn( server, input ) ) ).ms );
	}
	return times;
}

export const benchContention: Part = async ( bench ) => {
	// Until the compiler has seen the code, the idle side would be the slower.
	await numberChecks( bench, CHECKS / 3 );
	const idle = await numberChecks( bench, CHECKS );
	let isOver = false;
	const keepSuggesting = async (): Promise< void > => {
		while ( ! isOver ) {
			await suggestOn( bench.server, bench.fresh().body );
		}
	};
	const [ busy ] = await Promise.all( [
		numberChecks( bench, CHECKS ).finally( () => ( isOver = true ) ),
		...Array.from( { length: EDITORS_SUGGESTING }, keepSuggesting ),
	] );
	return [
		asLong(
			'Number check during suggestions, beside idle (95th percentile)',
			{
				ours: [ percentile( busy, 0.95 ) ],
				beside: [ percentile( idle, 0.95 ) ],
			},
			3
		),
	];
};
