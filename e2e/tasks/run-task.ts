import { constants } from 'node:os';
import { messageOf } from '../../server/src/contract/failure.ts';

/** Runs a task that cleans up when its signal is aborted, and exits with the status that it returns. */
export async function runTask(
	task: ( signal: AbortSignal ) => Promise< number >
): Promise< never > {
	const controller = new AbortController();
	let interruptedStatus = 0;
	function interrupt( name: 'SIGINT' | 'SIGTERM' | 'SIGHUP' ): void {
		interruptedStatus ||= 128 + constants.signals[ name ];
		controller.abort();
	}
	process.on( 'SIGINT', interrupt );
	process.on( 'SIGTERM', interrupt );
	process.on( 'SIGHUP', interrupt );

	// npm does not pass every signal on, but its end shows as a new parent.
	const parent = process.ppid;
	if ( process.env.npm_lifecycle_event ) {
		setInterval(
			() => process.ppid !== parent && interrupt( 'SIGHUP' ),
			500
		);
	}
	// A closed terminal must not cut the clean-up short.
	process.stdout.on( 'error', () => {} );
	process.stderr.on( 'error', () => {} );

	const status = await task( controller.signal ).catch( ( error ) => {
		if ( ! controller.signal.aborted ) {
			console.error( `\n${ messageOf( error ) }` );
		}
		return 1;
	} );
	process.exit( interruptedStatus || status );
}
