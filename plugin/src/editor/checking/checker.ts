import type { Client } from '../api/client.ts';
import { waitMsFor } from '../api/patiently.ts';
import { type Problem, problemOf } from '../api/problem.ts';
import {
	type Answer,
	type Copy,
	downloadProblem,
	gapIn,
	isSameCopy,
} from './answer.ts';

export interface Results {
	/** The latest answer of either kind. */
	numbers?: Answer;
	/** The latest answer from the models, which take longer. */
	full?: Answer;
	problem?: Problem;
}

export interface Checker {
	/** Pass nothing to stop checking. */
	check: ( copy?: Copy ) => void;
	retry: () => void;
}

type Stage = 'numbers' | 'full';

// The models are spared the short pauses between words.
const FULL_AFTER_MS = 400;
const SLOW_AFTER_MS = 8_000;
const RETRY_MS = { first: 2_000, longest: 15_000, downloading: 3_000 };

// Only a change to the text can cure these.
const LASTING = [ 'too_large', 'invalid_input', 'unsupported_language' ];

/**
 * Checks the numbers, then everything. Answers about earlier text are dropped.
 *
 * Each stage has one request out at most. Aborting would not free the PHP worker that waits on it,
 * and a slow server would soon hold them all, so that the post could not be saved.
 */
export function createChecker(
	client: Pick< Client, 'check' | 'health' >,
	onChange: ( results: Results ) => void
): Checker {
	let copy: Copy | undefined;
	let results: Results = {};
	let due: Stage | undefined;
	let timer: ReturnType< typeof setTimeout > | undefined;
	let retryMs = RETRY_MS.first;
	const running = new Set< Stage >();

	const report = ( next: Results ): void => {
		results = next;
		onChange( next );
	};

	const schedule = ( stage: Stage, delay: number ): void => {
		clearTimeout( timer );
		due = undefined;
		timer = setTimeout( () => {
			due = stage;
			void runWhatIsDue();
		}, delay );
	};

	const retryLater = ( stage: Stage, problem: Problem ): void => {
		const { code } = problem;
		if ( code === 'models_not_ready' ) {
			schedule( stage, RETRY_MS.downloading );
		} else if ( ! LASTING.includes( code ) ) {
			schedule( stage, Math.max( retryMs, waitMsFor( problem ) ) );
			retryMs = Math.min( retryMs * 2, RETRY_MS.longest );
		}
	};

	const ask = async ( stage: Stage, asked: Copy ): Promise< void > => {
		const only = stage === 'numbers' ? stage : undefined;
		const check = await client.check( { ...asked, only } );
		let problem = gapIn( check );
		if ( problem?.code === 'models_not_ready' ) {
			problem = await client.health().then( downloadProblem, problemOf );
		}
		if ( asked !== copy ) {
			return;
		}
		const answer = { copy: asked, check };
		if ( stage === 'numbers' ) {
			// A gap in the models' last answer is likely to be in their next.
			const remains = results.full && gapIn( results.full.check );
			report( {
				numbers: answer,
				full: results.full,
				problem: remains && results.problem,
			} );
			schedule( 'full', FULL_AFTER_MS );
			return;
		}
		report( { numbers: answer, full: answer, problem } );
		if ( problem ) {
			retryLater( stage, problem );
		} else {
			retryMs = RETRY_MS.first;
		}
	};

	const runWhatIsDue = async (): Promise< void > => {
		if ( ! due || ! copy || running.has( due ) ) {
			return;
		}
		const stage = due;
		const asked = copy;
		due = undefined;
		running.add( stage );
		const slow = setTimeout( () => {
			if ( copy && ! results.problem ) {
				report( {
					...results,
					problem: { code: 'slow', message: '' },
				} );
			}
		}, SLOW_AFTER_MS );
		try {
			await ask( stage, asked );
		} catch ( error ) {
			if ( asked === copy ) {
				const problem = problemOf( error );
				const numbers = stage === 'full' ? results.numbers : undefined;
				report( { numbers, problem } );
				retryLater( stage, problem );
			}
		}
		clearTimeout( slow );
		running.delete( stage );
		await runWhatIsDue();
	};

	return {
		check( next ) {
			if ( next && copy && isSameCopy( next, copy ) ) {
				return;
			}
			copy = next;
			if ( next ) {
				schedule( 'numbers', 0 );
			} else {
				clearTimeout( timer );
				report( {} );
			}
		},
		retry() {
			report( { numbers: results.numbers } );
			schedule( 'numbers', 0 );
		},
	};
}
