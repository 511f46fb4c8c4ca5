import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE_MS = 3_000;

/** Runs the site's events that are due. WordPress's own trigger is off, because it would hang Playground and make tests race. */
export async function runCron(
	{ url }: { url: string },
	signal?: AbortSignal
): Promise< void > {
	await ( await fetch( `${ url }/wp-cron.php`, { signal } ) ).text();
}

/** Until the signal aborts. A site that has stopped is reported by whoever watches it. */
export async function keepRunningCron(
	site: { url: string },
	signal: AbortSignal
): Promise< void > {
	while ( ! signal.aborted ) {
		await sleep( PAUSE_MS, undefined, { signal, ref: false } )
			.then( () => runCron( site, signal ) )
			.catch( () => {} );
	}
}
