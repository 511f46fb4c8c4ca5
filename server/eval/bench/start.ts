import { startInferenceServer } from '../../../e2e/site/inference-server.ts';
import type { Part } from './bench.ts';
import { checkOn } from './client.ts';
import { duration, median, timedAlone } from './timing.ts';

const STARTS = 3;
const BUDGET_MS = 10_000;

/** With the user's own settings, so that the search for a GPU is counted. */
export const benchStart: Part = async ( { fresh, signal } ) => {
	const times: number[] = [];
	while ( times.length < STARTS ) {
		const { ms, result: server } = await timedAlone( async () => {
			const started = await startInferenceServer( { signal } );
			await checkOn( started, fresh() );
			return started;
		} );
		times.push( ms );
		await server.stop();
	}
	return [
		{
			work: 'From launch to the first full check’s answer',
			ours: duration( median( times ) ),
			target: `within ${ BUDGET_MS / 1000 } s`,
			isMet: median( times ) <= BUDGET_MS,
		},
	];
};
