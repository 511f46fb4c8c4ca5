import { type Problem, problemOf } from './problem.ts';

const USUAL_SECONDS = 5;
const MOST_ATTEMPTS = 5;

/** How long to leave a busy or stopping server alone; 0 for any other problem. The extra part is random, so that editors do not all come back at once. */
export function waitMsFor( { code, retryAfter }: Problem ): number {
	return code === 'busy' || code === 'shutting_down'
		? ( retryAfter ?? USUAL_SECONDS ) * ( 1_000 + 250 * Math.random() )
		: 0;
}

export function pause( ms: number, signal?: AbortSignal ): Promise< void > {
	return new Promise( ( resolve, reject ) => {
		signal?.throwIfAborted();
		const stop = (): void => {
			clearTimeout( timer );
			reject( signal?.reason );
		};
		const timer = setTimeout( () => {
			signal?.removeEventListener( 'abort', stop );
			resolve();
		}, ms );
		signal?.addEventListener( 'abort', stop, { once: true } );
	} );
}

/** Asks again, a few times, while the server says to wait. */
export async function patiently< Result >(
	request: () => Promise< Result >,
	{ signal, onWait }: { signal?: AbortSignal; onWait?: () => void } = {}
): Promise< Result > {
	let isAway = false;
	for ( let attempt = 1; ; attempt++ ) {
		try {
			return await request();
		} catch ( error ) {
			const problem = problemOf( error );
			isAway ||= problem.code === 'shutting_down';
			// A server that said it was stopping cannot be reached until it is back.
			const waitMs = waitMsFor(
				isAway && problem.code === 'unreachable'
					? { ...problem, code: 'shutting_down' }
					: problem
			);
			if ( ! waitMs || attempt === MOST_ATTEMPTS ) {
				throw error;
			}
			onWait?.();
			await pause( waitMs, signal );
		}
	}
}
